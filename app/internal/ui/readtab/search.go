package readtab

import (
	"context"
	"sort"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

const meaningPassages = 50

// searchView finds words in their context, or passages by their meaning.
type searchView struct {
	kit.Loader
	content   fyne.CanvasObject
	text      *kit.TextView
	query     *kit.Entry
	byMeaning *kit.Chooser[bool]
	list      *widget.List
	save      *widget.Button
	found     searchResult
}

type searchResult struct {
	run   *pipeline.Run
	hits  []pipeline.Hit
	table findings.Table
	// topic is the one that a search by meaning quotes passages for, or findings.None.
	topic   int
	summary string
}

func newSearchView(h kit.Host, text *kit.TextView) *searchView {
	l := h.Locale()
	s := &searchView{Loader: kit.NewLoader(h), text: text, query: kit.NewEntry(h, l.T("A word or phrase"), nil)}
	s.query.OnSubmitted = func(string) { s.search() }
	s.byMeaning = kit.NewChooser(h, func(bool) { s.search() },
		kit.Option[bool]{Value: false, Label: l.T("These very words")},
		kit.Option[bool]{Value: true, Label: l.T("By meaning")})
	s.save = widget.NewButtonWithIcon(l.T("Save…"), theme.DocumentSaveIcon(), func() { kit.SaveTable(h, s.found.table) })
	s.list = widget.NewList(func() int { return len(s.found.hits) }, func() fyne.CanvasObject {
		place, words := kit.Hint(""), widgets.NewParagraph("")
		place.MaxLines, place.SizeName, words.MaxLines = 1, theme.SizeNameCaptionText, 2
		return kit.Sized(0, 68, kit.CloseTogether(place, words))
	}, s.showHit)
	s.list.OnSelected = func(i widget.ListItemID) {
		hit := s.found.hits[i]
		if s.found.run.SameFit(text.Run) {
			text.RevealHit(hit)
			kit.SelectPassage(h, hit.Passage)
		}
	}
	field := container.NewBorder(nil, nil, nil, widget.NewButtonWithIcon("", theme.SearchIcon(), s.search), s.query)
	s.content = kit.Under(kit.Column(container.NewPadded(container.NewVBox(field, container.NewBorder(nil, nil, nil, s.save, s.byMeaning.Select))), s.Reading), s.list)
	return s
}

// showHit fills a row. Its paragraphs would take the click, so they pass it on.
func (s *searchView) showHit(i widget.ListItemID, item fyne.CanvasObject) {
	lines := item.(*fyne.Container).Objects[0].(*fyne.Container).Objects
	place, words := lines[0].(*widgets.Paragraph), lines[1].(*widgets.Paragraph)
	hit, v := s.found.hits[i], findings.Of(s.found.run, s.Host.Locale())
	place.OnTapped = func() { s.list.Select(i) }
	words.OnTapped = place.OnTapped
	place.SetText(v.ChapterTitle(s.found.run.PieceOf(pipeline.ChapterLevel, hit.Passage)))
	words.Spans = nil
	if s.found.topic != findings.None {
		words.SetText(v.Quotation(hit.Passage, s.found.topic, kit.QuoteWidth))
		return
	}
	before, match, after := v.Snippet(hit)
	words.Spans = []widgets.Span{{Start: len(before), End: len(before) + len(match)}}
	words.SetText(before + match + after)
}

// find searches for a word, or readies the field for typing one.
func (s *searchView) find(word string) {
	if word == "" {
		s.Host.Window().Canvas().Focus(s.query)
		return
	}
	s.query.SetText(word)
	s.byMeaning.Set(false)
	s.Memo.Forget()
	s.search()
}

func (s *searchView) update(workspace.Change) {
	if !s.Host.Workspace().Project().Run().SameFit(s.found.run) {
		s.search()
	}
}

func (s *searchView) search() {
	h, query, byMeaning := s.Host, strings.TrimSpace(s.query.Text), s.byMeaning.Value()
	run, v, _ := kit.Shown(h)
	l, preparer := h.Locale(), h.Workspace().Preparer()
	kit.Load(&s.Loader, kit.Keys(run.Model, query, byMeaning), func(ctx context.Context) (searchResult, error) {
		found := searchResult{run: run, topic: findings.None}
		if query == "" {
			found.summary = l.T("Find a word in its context, or search by meaning for passages on its theme, whatever words they use.")
			return found, nil
		}
		if !byMeaning {
			var err error
			found.hits, err = run.Prepared.Search(ctx, query)
			found.table, found.summary = v.Concordance(query, found.hits), l.N(len(found.hits), "Found %d time.", "Found %d times.")
			return found, err
		}
		words, err := preparer.Query(ctx, run.Prepared, query)
		if err != nil {
			return found, err
		}
		meaning, err := run.SearchMeaning(ctx, words, meaningPassages)
		if err != nil {
			return found, err
		}
		for _, scored := range meaning.Passages {
			passage := run.Prepared.Passages[scored.Index]
			found.hits = append(found.hits, pipeline.Hit{Passage: scored.Index, Start: passage.Start, End: passage.End})
		}
		found.table, found.topic = v.Meaning(meaning), floats.MaxIdx(meaning.Topics)
		found.summary = found.table.Reading
		return found, nil
	}, s.show)
}

// show lists the hits. If the selected passage holds one, the reader moves to it.
func (s *searchView) show(found searchResult) {
	s.found = found
	kit.SetText(s.Reading, found.summary)
	kit.SetEnabled(s.save, len(found.hits) > 0)
	s.Host.AddToExports("search", nil, findings.Table{})
	if len(found.hits) > 0 {
		s.Host.AddToExports("search", found.run, found.table)
	}
	s.list.UnselectAll()
	s.list.Refresh()
	s.list.ScrollToTop()
	if len(found.hits) > 0 && found.topic == findings.None {
		here := s.Host.Workspace().Selection().Passage
		i := sort.Search(len(found.hits), func(i int) bool { return found.hits[i].Passage >= here })
		if i < len(found.hits) && found.hits[i].Passage == here {
			s.list.Select(i)
		}
	}
}
