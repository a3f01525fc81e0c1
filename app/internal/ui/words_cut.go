package ui

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// cutView shows one passage as it was cut into words, with those that the models see tinted.
type cutView struct {
	w        *Window
	content  fyne.CanvasObject
	prepared *pipeline.Prepared
	passage  int
	place    *widgets.Paragraph
	position *widget.Slider
	reader   *widgets.Reader
	// words are the passage's, as ranges of the reader's text.
	words []cutWord
}

type cutWord struct {
	start, end, entry int
}

func newCutView(w *Window) *cutView {
	v := &cutView{w: w, place: widgets.NewParagraph(""), reader: widgets.NewReader()}
	v.place.MaxLines = 1
	v.position = w.slider(0, 1, 1, 0, func(value float64) { v.goTo(int(value)) })
	v.reader.OnTapped, v.reader.OnSecondaryTapped = v.offer, v.offer
	steps := row(
		widget.NewButtonWithIcon("", theme.NavigateBackIcon(), func() { v.goTo(v.passage - 1) }),
		widget.NewButtonWithIcon("", theme.NavigateNextIcon(), func() { v.goTo(v.passage + 1) }),
		sized(260, 0, v.position))
	help := hint(w.l.T("A passage with its words set apart. The model sees those in blue; names are orange, and the rest are left out. Click a word to see why, or to change it."))
	v.content = under(column(container.NewPadded(container.NewBorder(nil, nil, steps, nil, v.place)), help), v.reader)
	return v
}

func (v *cutView) show(p *pipeline.Prepared) {
	if p != v.prepared {
		v.prepared = p
		v.position.Max = float64(max(1, len(p.Passages)-1))
		v.goTo(v.passage)
	}
}

func (v *cutView) goTo(passage int) {
	p := v.prepared
	v.passage = max(0, min(passage, len(p.Passages)-1))
	v.w.quietly(func() { v.position.SetValue(float64(v.passage)) })
	book, at := p.BookOf(v.passage), p.Passages[v.passage].Start
	v.place.SetText(v.w.l.T("Passage %d of %d, in %s", v.passage+1, len(p.Passages), p.Section(p.Passages[v.passage].Chapter).Title))
	var text strings.Builder
	var tints []widgets.Span
	v.words = nil
	for token := range p.Tokens(v.passage) {
		if between := book.Text[at:token.Start]; between != "" {
			text.WriteString(between)
		} else if text.Len() > 0 {
			text.WriteString("  ")
		}
		word := cutWord{text.Len(), text.Len() + token.End - token.Start, token.Entry}
		text.WriteString(book.Text[token.Start:token.End])
		v.words, at = append(v.words, word), token.End
		if p.Entries[token.Entry].Kind == lexicon.Name {
			tints = append(tints, widgets.Span{Start: word.start, End: word.end, Ink: chart.Group(1)})
		} else if token.ID >= 0 {
			tints = append(tints, widgets.Span{Start: word.start, End: word.end, Ink: chart.Group(0)})
		}
	}
	text.WriteString(book.Text[at:max(at, p.Passages[v.passage].End)])
	v.reader.Spans = func(int, int) []widgets.Span { return tints }
	v.reader.SetText(text.String(), nil)
}

func (v *cutView) offer(offset int, at fyne.Position) {
	i := sort.Search(len(v.words), func(i int) bool { return v.words[i].end > offset })
	if i == len(v.words) || v.words[i].start > offset {
		return
	}
	entry := v.prepared.Entries[v.words[i].entry]
	why := &fyne.MenuItem{Label: v.w.l.T("“%s”: %s", entry.Word, entry.Reason.Label()), Action: func() { v.w.tabs.words.showWord(entry.Word) }}
	v.w.popUp(at, append([]*fyne.MenuItem{why, fyne.NewMenuItemSeparator()}, v.w.entryActions(v.prepared, v.words[i].entry)...)...)
}
