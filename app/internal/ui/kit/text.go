package kit

import (
	"sort"

	"fyne.io/fyne/v2"

	"github.com/wenmai/wenmai/app/internal/text"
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

// QuoteWidth is how many characters of a passage are quoted in a list.
const QuoteWidth = 70

// TextView is a text's books as they are read. With a run, its words are tinted
// by topic, and its passage is the one that every tab has selected.
type TextView struct {
	Source
	Reader  *widgets.Reader
	Topic   int
	Passage int
	Tinting Tinting
	// Menu, if set, adds to the menu of a place in the text.
	Menu func() []*fyne.MenuItem
	// Moved, if set, hears that the view has come to another passage by itself.
	Moved func()

	host Host
	book int
}

// NewTextView returns a view with no text yet.
func NewTextView(h Host) *TextView {
	t := &TextView{host: h, Reader: widgets.NewReader()}
	t.Reader.Spans = t.tints
	t.Reader.OnTapped = func(offset int, _ fyne.Position) {
		passage := t.PassageAt(offset)
		t.Reader.SetHighlight(t.Text.Passages[passage].Start, t.Text.Passages[passage].End)
		t.MoveTo(passage)
	}
	t.Reader.OnSecondaryTapped = t.showMenu
	return t
}

func (t *TextView) showMenu(offset int, at fyne.Position) {
	var items []*fyne.MenuItem
	if t.Menu != nil {
		items = append(t.Menu(), fyne.NewMenuItemSeparator())
	}
	for token := range t.Text.Tokens(t.PassageAt(offset)) {
		if token.Start <= offset && offset < token.End {
			items = append(items, WordMenu(t.host, t.Text.Entries[token.Entry].Word)...)
		}
	}
	if len(items) > 0 {
		PopUp(t.host, at, items...)
	}
}

// Show moves to a passage, unless the reader is there already.
func (t *TextView) Show(from Source, topic, passage int) {
	if from.Text != t.Text {
		t.book, t.Passage = -1, -1
	}
	t.Source, t.Topic = from, topic
	if passage != t.Passage {
		t.reveal(text.Hit{Passage: passage})
	}
	t.Reader.Refresh()
}

// Open brings a place into sight, highlights it and selects its passage.
// A hit of no length stands for the whole passage.
func (t *TextView) Open(hit text.Hit) {
	t.reveal(hit)
	t.MoveTo(hit.Passage)
}

func (t *TextView) reveal(hit text.Hit) {
	t.Passage = hit.Passage
	book := t.Text.PieceOf(text.BookLevel, hit.Passage)
	if book != t.book {
		t.book = book
		t.Reader.SetText(t.Text.Books[book].Text, HeadingOffsets(t.Text.Books[book]))
	}
	t.Reader.ClearSelection() // Or Keep would take words that are no longer in sight.
	if hit.Start < hit.End {
		t.Reader.SetHighlight(hit.Start, hit.End)
		t.Reader.Reveal(hit.Start)
		return
	}
	passage := t.Text.Passages[hit.Passage]
	t.Reader.SetHighlight(passage.Start, passage.End)
	t.Reader.ScrollTo(passage.Start)
}

// MoveTo selects a passage where the reader already is.
func (t *TextView) MoveTo(passage int) {
	t.Passage = passage
	if t.Run != nil {
		SelectPassage(t.host, passage)
	}
	if t.Moved != nil {
		t.Moved()
	}
}

// PassageAt returns the book's passage that holds an offset, or else the next, or else the last.
func (t *TextView) PassageAt(offset int) int {
	span, passages := t.Text.PassagesOf(text.BookLevel, t.book), t.Text.Passages
	return span.First + sort.Search(span.Len()-1, func(i int) bool { return passages[span.First+i].End > offset })
}

func (t *TextView) tints(start, end int) []widgets.Span {
	if t.Run == nil || t.book < 0 || t.Tinting == TintNone {
		return nil
	}
	var spans []widgets.Span
	last := t.PassageAt(end)
	for passage := t.PassageAt(start); passage <= last; passage++ {
		for word := range t.Text.Words(passage) {
			if word.End <= start || word.Start >= end {
				continue
			}
			k := t.Run.TokenTopic(passage, word.Position)
			if t.Tinting == TintAll || k == t.Topic {
				spans = append(spans, widgets.Span{Start: word.Start, End: word.End, Ink: chart.Topic(t.Run.Colour(k))})
			}
		}
	}
	return spans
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
