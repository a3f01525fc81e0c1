package wordstab

import (
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// cutView shows one passage as it was cut into words, with those that the models see tinted.
type cutView struct {
	host     kit.Host
	prepared *prepare.Prepared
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

func newCutView(h kit.Host) kit.View {
	v := &cutView{host: h, place: widgets.NewParagraph(""), reader: widgets.NewReader()}
	v.place.MaxLines = 1
	v.position = kit.NewSlider(h, 0, 1, 1, 0, func(value float64) { v.goTo(int(value)) })
	v.reader.OnTapped, v.reader.OnSecondaryTapped = v.offer, v.offer
	steps := kit.Row(
		widget.NewButtonWithIcon("", theme.NavigateBackIcon(), func() { v.goTo(v.passage - 1) }),
		widget.NewButtonWithIcon("", theme.NavigateNextIcon(), func() { v.goTo(v.passage + 1) }),
		kit.Sized(260, 0, v.position))
	help := kit.Hint(h.Locale().T("A passage with its words set apart. The model sees those in blue; names are orange, and the rest are left out. Click a word to see why, or to change it."))
	content := kit.Under(kit.Column(container.NewPadded(container.NewBorder(nil, nil, steps, nil, v.place)), help), v.reader)
	return kit.View{Content: content, Update: kit.WithText(h, v.show)}
}

func (v *cutView) show(p *prepare.Prepared) {
	if p != v.prepared {
		v.prepared = p
		v.position.Max = float64(max(1, len(p.Passages)-1))
		v.goTo(v.passage)
	}
}

func (v *cutView) goTo(passage int) {
	p := v.prepared
	v.passage = max(0, min(passage, len(p.Passages)-1))
	v.host.Quietly(func() { v.position.SetValue(float64(v.passage)) })
	book, at := p.BookOf(v.passage), p.Passages[v.passage].Start
	v.place.SetText(v.host.Locale().T("Passage %d of %d, in %s", v.passage+1, len(p.Passages), p.Section(p.Passages[v.passage].Chapter).Title))
	var text strings.Builder
	var tints []widgets.Span
	v.words = nil
	modelled := map[int]bool{}
	for word := range p.Words(v.passage) {
		modelled[word.Start] = true
	}
	for token := range p.Tokens(v.passage) {
		between := book.Text[at:token.Start]
		if between != "" {
			text.WriteString(between)
		} else if text.Len() > 0 {
			text.WriteString("  ")
		}
		word := cutWord{text.Len(), text.Len() + token.End - token.Start, token.Entry}
		text.WriteString(book.Text[token.Start:token.End])
		v.words, at = append(v.words, word), token.End
		if p.Entries[token.Entry].Kind == lexicon.Name {
			tints = append(tints, widgets.Span{Start: word.start, End: word.end, Ink: chart.Group(1)})
		} else if modelled[token.Start] {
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
	why := fyne.NewMenuItem(v.host.Locale().T("“%s”: %s", entry.Word, v.prepared.Decisions[v.words[i].entry].Reason.Label()), func() {
		v.host.Go(kit.Destination{Subject: kit.Word, Words: entry.Word})
	})
	kit.PopUp(v.host, at, append([]*fyne.MenuItem{why, fyne.NewMenuItemSeparator()}, entryActions(v.host, v.prepared, v.words[i].entry)...)...)
}
