package ui

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/ui/readtab"
	"github.com/wenmai/wenmai/widgets"
)

func TestKeepTakesThePassageInSightAndNotAnEarlierSelection(t *testing.T) {
	h := newTabHost(t, readtab.Tab)
	h.addSample()
	h.run()
	keep := func() string {
		h.tap("Keep…")
		h.answerWith("")
		quotes := h.ws.Project().Quotes
		return quotes[len(quotes)-1].Text
	}
	reader := first[*widgets.Reader](&h.driver)
	reader.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(200, 80)}, Dragged: fyne.NewDelta(100, 40)})
	reader.DragEnd()
	if kept := keep(); kept == "" || kept != strings.TrimSpace(reader.SelectedText()) {
		t.Fatalf("%q is kept, and not the words dragged over", kept)
	}
	prepared := h.ws.Project().Run().Prepared
	last := len(prepared.Passages) - 1
	h.arrive(kit.Destination{Subject: kit.Passage, Index: last})
	if kept := keep(); kept != strings.TrimSpace(prepared.Text(last)) {
		t.Errorf("%q is kept, and not the last passage", kept)
	}
}
