package ui

import (
	"testing"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/heatmaptab"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/widgets"
)

func TestAClickOnABookOpensItsChapters(t *testing.T) {
	h := newTabHost(t, heatmaptab.Tab)
	h.addSample()
	h.ws.Add([]string{h.file("second.txt", assets.SampleNovel().Data)}, workspace.AnyRole)
	h.run()
	h.pickOption("By book")
	h.wait()
	heatmap := first[*widgets.HeatmapView](&h.driver)

	heatmap.OnActivated(1, 0)
	h.wait()
	if book := h.ws.Selection().Book; book != 1 || len(h.went) > 0 {
		t.Fatalf("book %d is open, and the click led to %+v", book, h.went)
	}

	heatmap.OnActivated(2, 0)
	if len(h.went) != 1 || h.went[0].Subject != kit.Place {
		t.Fatalf("a click on a chapter led to %+v", h.went)
	}
	run := h.ws.Project().Run()
	if got, want := run.Prepared.PieceOf(text.ChapterLevel, h.went[0].Hit.Passage), run.Prepared.Span(text.ChapterLevel, 1).First+2; got != want {
		t.Errorf("the third row opened chapter %d, want %d", got, want)
	}
}
