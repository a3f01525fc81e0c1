package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/text"
)

// SpanChooser lets the user pick or type some chapters: books, ranges or tags. Empty stands for the whole text.
type SpanChooser struct {
	Content fyne.CanvasObject
	entry   *widget.SelectEntry
	text    *text.Text
	offered []string
	// shown is the span that the program last set, which leaves alone what is being typed.
	shown string
}

// NewSpanChooser calls chosen with a span that the text has, and says in the status bar why any other will not do.
func NewSpanChooser(h Host, chosen func(span string)) *SpanChooser {
	l := h.Locale()
	c := &SpanChooser{entry: widget.NewSelectEntry(nil)}
	c.entry.SetPlaceHolder(l.T("All chapters"))
	c.entry.OnSubmitted = func(typed string) {
		if c.text == nil {
			return
		}
		span, err := c.text.ParseSpan(typed)
		if err != nil {
			h.Say(explain.Error(l, err))
			return
		}
		c.shown = span.Text
		chosen(span.Text)
	}
	c.entry.OnChanged = func(typed string) {
		if !h.Updating() && (typed == "" || slices.Contains(c.offered, typed)) {
			c.entry.OnSubmitted(typed)
		}
	}
	c.Content = Sized(150, 0, c.entry)
	return c
}

// Show offers a text's spans, and shows the one that is chosen.
func (c *SpanChooser) Show(t *text.Text, span string) {
	if t != c.text {
		first, second := t.Halves()
		offered := slices.Concat([]string{first, second}, t.GroupNames())
		if len(t.Books) > 1 {
			offered = t.GroupNames()
		}
		c.text, c.offered = t, offered[:min(len(offered), ListLimit)]
		c.entry.SetOptions(c.offered)
	}
	if span != c.shown {
		c.shown = span
		c.entry.SetText(span)
	}
}

// Typed returns what stands in the field, chosen or not.
func (c *SpanChooser) Typed() string { return strings.TrimSpace(c.entry.Text) }
