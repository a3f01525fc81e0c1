package ui

import (
	"sort"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// tinting says which words of the text take their topic's colour.
type tinting int

const (
	tintSelected tinting = iota
	tintAll
	tintNone
)

// textView is a run's books as they are read, at the selected passage, with words tinted by topic.
type textView struct {
	w       *Window
	reader  *widgets.Reader
	run     *pipeline.Run
	book    int
	topic   int
	passage int
	tinting tinting
	// menu, if set, adds to the menu of a place in the text.
	menu func() []*fyne.MenuItem
}

func newTextView(w *Window) *textView {
	t := &textView{w: w, reader: widgets.NewReader()}
	t.reader.Spans = t.tints
	t.reader.OnTapped = func(offset int, _ fyne.Position) { t.pick(offset) }
	t.reader.OnSecondaryTapped = func(offset int, at fyne.Position) {
		var items []*fyne.MenuItem
		if t.menu != nil {
			items = append(t.menu(), fyne.NewMenuItemSeparator())
		}
		for token := range t.run.Prepared.Tokens(t.passageAt(offset)) {
			if token.Start <= offset && offset < token.End {
				items = append(items, w.wordMenu(t.run.Prepared.Entries[token.Entry].Word)...)
			}
		}
		if len(items) > 0 {
			w.popUp(at, items...)
		}
	}
	return t
}

// show moves to the selected passage, unless the reader has just selected it by being there.
func (t *textView) show(run *pipeline.Run, topic, passage int) {
	if !run.SameFit(t.run) {
		t.book, t.passage = -1, -1
	}
	t.run, t.topic = run, topic
	if passage != t.passage {
		t.reveal(passage)
	}
	t.reader.Refresh()
}

func (t *textView) reveal(passage int) {
	p := t.run.Prepared.Passages[passage]
	t.revealHit(pipeline.Hit{Passage: passage, Start: p.Start, End: p.End})
	t.reader.ScrollTo(p.Start)
}

func (t *textView) revealHit(hit pipeline.Hit) {
	t.passage = hit.Passage
	if book := t.run.PieceOf(pipeline.BookLevel, hit.Passage); book != t.book {
		t.book = book
		text := t.run.Prepared.Books[book]
		t.reader.SetText(text.Text, headingOffsets(text))
	}
	t.reader.ClearSelection() // Or Keep would take words that are no longer in sight.
	t.reader.SetHighlight(hit.Start, hit.End)
	t.reader.Reveal(hit.Start)
}

// pick selects the passage at an offset, where the reader already is.
func (t *textView) pick(offset int) {
	t.passage = t.passageAt(offset)
	p := t.run.Prepared.Passages[t.passage]
	t.reader.SetHighlight(p.Start, p.End)
	t.w.selectPassage(t.passage)
}

// passageAt returns the book's passage that holds an offset, or else the next, or else the last.
func (t *textView) passageAt(offset int) int {
	span, passages := t.run.PassagesOf(pipeline.BookLevel, t.book), t.run.Prepared.Passages
	return span.First + sort.Search(span.Len()-1, func(i int) bool { return passages[span.First+i].End > offset })
}

func (t *textView) tints(start, end int) []widgets.Span {
	if t.run == nil || t.book < 0 || t.tinting == tintNone {
		return nil
	}
	var spans []widgets.Span
	for passage, last := t.passageAt(start), t.passageAt(end); passage <= last; passage++ {
		modelled := 0
		for token := range t.run.Prepared.Tokens(passage) {
			if token.Index < 0 {
				continue
			}
			if modelled++; token.End <= start || token.Start >= end {
				continue
			}
			if k := t.run.TokenTopic(passage, modelled-1); t.tinting == tintAll || k == t.topic {
				spans = append(spans, widgets.Span{Start: token.Start, End: token.End, Ink: chart.Topic(k)})
			}
		}
	}
	return spans
}
