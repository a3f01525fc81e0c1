package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/ui/readtab"
	"github.com/wenmai/wenmai/widgets"
)

func TestASpeakerIsShownInReadCorrectedAndUndone(t *testing.T) {
	h := newTabHost(t, readtab.Tab)
	h.addSample()
	prepared, _ := h.ws.Prepared()
	turns := func() speech.Turns {
		return testkit.Succeed(speech.Of(t.Context(), prepared.Text, h.ws.Project().Annotations))(t)
	}
	k := slices.IndexFunc(turns(), func(turn speech.Turn) bool { return turn.Basis == speech.Named })
	turn := turns()[k]
	name := prepared.Cast[turn.Speaker].Name

	h.arrive(kit.Destination{Subject: kit.Place, Text: prepared.Text, Hit: turn.Parts[0]})
	reader := first[*widgets.Reader](&h.driver)
	reader.OnTapped(turn.Parts[0].Start, reader.Position())
	link := first[*widget.Hyperlink](&h.driver)
	link.OnTapped()
	if len(h.went) != 1 || h.went[0].Subject != kit.Person || h.went[0].Words != name {
		t.Fatalf("a click on %s led to %+v", link.Text, h.went)
	}

	h.tap("Change the speaker")
	menu := first[*widget.PopUpMenu](&h.driver)
	// The last choice is "Nobody in the cast".
	for range menu.Items {
		menu.TypedKey(&fyne.KeyEvent{Name: fyne.KeyDown})
	}
	menu.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
	h.wait()
	if turns()[k].Speaker != speech.Nobody || !strings.Contains(h.words(), "corrected by you") {
		t.Errorf("after the correction, the speaker is %s:\n%s", link.Text, h.words())
	}
	h.ws.Undo()
	h.wait()
	if link.Text != name || turns()[k].Basis != speech.Named {
		t.Errorf("after undoing, the speaker is %s", link.Text)
	}
	h.tap("Speakers")
	h.sees("This chapter. Turns of speech: ")
}
