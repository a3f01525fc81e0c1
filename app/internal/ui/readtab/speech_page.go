package readtab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/speakers"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/widgets"
)

const turnRowHeight = 84

// speechView lists the turns of the chapter on show, and keeps pace with the reader.
type speechView struct {
	voices      *voices
	content     fyne.CanvasObject
	list        *widget.List
	onlyUnknown *widget.Check
	turns       speech.Turns
	// open shows a turn in the reader.
	open func(speech.Turn)
}

func newSpeechView(v *voices, open func(speech.Turn)) *speechView {
	s := &speechView{voices: v, open: open}
	s.onlyUnknown = kit.NewCheck(v.Host, v.Host.Locale().T("Only those with no speaker"), func(bool) { s.show() })
	s.list = widget.NewList(func() int { return len(s.turns) }, func() fyne.CanvasObject {
		words := widgets.NewParagraph("")
		words.MaxLines = 2
		return kit.Sized(0, turnRowHeight, kit.CloseTogether(newSpeakerLine(v, ""), words))
	}, s.showTurn)
	s.list.OnSelected = func(k widget.ListItemID) {
		s.list.Unselect(k)
		s.open(s.turns[k])
	}
	s.content = kit.Under(kit.Column(v.Reading, s.onlyUnknown), s.list)
	return s
}

func (s *speechView) showTurn(k widget.ListItemID, item fyne.CanvasObject) {
	lines := item.(*fyne.Container).Objects[0].(*fyne.Container).Objects
	turn, words := s.turns[k], lines[1].(*widgets.Paragraph)
	lines[0].(*speakerLine).show(turn)
	words.OnTapped = func() { s.open(turn) }
	words.SetText(kit.Opening(present.OneLine(strings.Join(turn.Words(s.voices.text), " ")), 2*kit.QuoteWidth))
}

// show lists the turns of the reader's chapter.
func (s *speechView) show() {
	v, l := s.voices, s.voices.Host.Locale()
	all := v.inChapterOf(v.reading.Passage)
	s.turns = nil
	for _, turn := range all {
		if turn.Speaker == speech.Nobody || !s.onlyUnknown.Checked {
			s.turns = append(s.turns, turn)
		}
	}
	if v.loadedFor == v.reading.Text.Text {
		kit.SetText(v.Reading, l.T("This chapter. %s", speakers.Share(l, all)))
	}
	s.list.Refresh()
}

// follow brings the first turn that the reader shows to the top.
func (s *speechView) follow() {
	reading := s.voices.reading
	passage := reading.Text.RangeOf(text.PassageLevel, reading.Passage)
	start, end := reading.Reader.VisibleRange()
	if passage.End < start || passage.Start > end {
		start = passage.Start
	}
	s.show()
	s.list.ScrollToOffset(float32(firstFrom(s.turns, start)) * (turnRowHeight + s.list.Theme().Size(theme.SizeNamePadding)))
}
