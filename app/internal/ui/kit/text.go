package kit

import (
	"slices"
	"sort"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Tinting says which words of the text take their topic's colour.
type Tinting int

// The tintings.
const (
	TintSelected Tinting = iota
	TintAll
	TintNone
)

// TextView is a run's books as they are read, at the selected passage, with words tinted by topic.
type TextView struct {
	host    Host
	Reader  *widgets.Reader
	Run     *pipeline.Run
	book    int
	Topic   int
	Passage int
	Tinting Tinting
	// Menu, if set, adds to the menu of a place in the text.
	Menu func() []*fyne.MenuItem
}

// NewTextView returns a view with no text yet.
func NewTextView(h Host) *TextView {
	t := &TextView{host: h, Reader: widgets.NewReader()}
	t.Reader.Spans = t.tints
	t.Reader.OnTapped = func(offset int, _ fyne.Position) { t.pick(offset) }
	t.Reader.OnSecondaryTapped = func(offset int, at fyne.Position) {
		var items []*fyne.MenuItem
		if t.Menu != nil {
			items = append(t.Menu(), fyne.NewMenuItemSeparator())
		}
		for token := range t.Run.Prepared.Tokens(t.PassageAt(offset)) {
			if token.Start <= offset && offset < token.End {
				items = append(items, WordMenu(h, t.Run.Prepared.Entries[token.Entry].Word)...)
			}
		}
		if len(items) > 0 {
			PopUp(h, at, items...)
		}
	}
	return t
}

// Show moves to the selected passage, unless the reader has just selected it by being there.
func (t *TextView) Show(run *pipeline.Run, topic, passage int) {
	if !run.SameFit(t.Run) {
		t.book, t.Passage = -1, -1
	}
	t.Run, t.Topic = run, topic
	if passage != t.Passage {
		t.Reveal(passage)
	}
	t.Reader.Refresh()
}

// Reveal scrolls to the start of a passage, and highlights it.
func (t *TextView) Reveal(passage int) {
	p := t.Run.Prepared.Passages[passage]
	t.RevealHit(pipeline.Hit{Passage: passage, Start: p.Start, End: p.End})
	t.Reader.ScrollTo(p.Start)
}

// RevealHit brings some words into sight, and highlights them.
func (t *TextView) RevealHit(hit pipeline.Hit) {
	t.Passage = hit.Passage
	book := t.Run.PieceOf(pipeline.BookLevel, hit.Passage)
	if book != t.book {
		t.book = book
		text := t.Run.Prepared.Books[book]
		t.Reader.SetText(text.Text, HeadingOffsets(text))
	}
	t.Reader.ClearSelection() // Or Keep would take words that are no longer in sight.
	t.Reader.SetHighlight(hit.Start, hit.End)
	t.Reader.Reveal(hit.Start)
}

// pick selects the passage at an offset, where the reader already is.
func (t *TextView) pick(offset int) {
	t.Passage = t.PassageAt(offset)
	p := t.Run.Prepared.Passages[t.Passage]
	t.Reader.SetHighlight(p.Start, p.End)
	SelectPassage(t.host, t.Passage)
}

// PassageAt returns the book's passage that holds an offset, or else the next, or else the last.
func (t *TextView) PassageAt(offset int) int {
	span, passages := t.Run.PassagesOf(pipeline.BookLevel, t.book), t.Run.Prepared.Passages
	return span.First + sort.Search(span.Len()-1, func(i int) bool { return passages[span.First+i].End > offset })
}

func (t *TextView) tints(start, end int) []widgets.Span {
	if t.Run == nil || t.book < 0 || t.Tinting == TintNone {
		return nil
	}
	var spans []widgets.Span
	for passage, last := t.PassageAt(start), t.PassageAt(end); passage <= last; passage++ {
		modelled := 0
		for token := range t.Run.Prepared.Tokens(passage) {
			if token.Index < 0 {
				continue
			}
			modelled++
			if token.End <= start || token.Start >= end {
				continue
			}
			k := t.Run.TokenTopic(passage, modelled-1)
			if t.Tinting == TintAll || k == t.Topic {
				spans = append(spans, widgets.Span{Start: token.Start, End: token.End, Ink: chart.Topic(k)})
			}
		}
	}
	return spans
}

// QuoteWidth is how many characters of a passage are quoted in a list.
const QuoteWidth = 70

// RevealQuote looks a quote up by its words, since the book may have been read again since it was kept.
func (t *TextView) RevealQuote(quote project.Quote) {
	books := t.Run.Prepared.Books
	book := slices.IndexFunc(books, func(b *importers.Book) bool { return b.Path == quote.Path })
	start := quote.Start
	if book >= 0 && (start > len(books[book].Text) || !strings.HasPrefix(books[book].Text[start:], quote.Text)) {
		start = strings.Index(books[book].Text, quote.Text)
	}
	if book < 0 || start < 0 || t.Run.PassagesOf(pipeline.BookLevel, book).Len() == 0 {
		t.host.Say(t.host.Locale().T("That passage is not in the text of this result."))
		return
	}
	t.Reveal(t.Run.PassagesOf(pipeline.BookLevel, book).First)
	t.RevealHit(pipeline.Hit{Passage: t.PassageAt(start), Start: start, End: start + len(quote.Text)})
	SelectPassage(t.host, t.Passage)
}

// HeadingOffsets returns where a book's headings stand.
func HeadingOffsets(book *importers.Book) []int {
	var offsets []int
	for _, section := range book.Sections {
		if section.Body > section.Start {
			offsets = append(offsets, section.Start)
		}
	}
	return offsets
}
