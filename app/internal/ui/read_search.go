package ui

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
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

const meaningPassages = 50

// searchView finds words in their context, or passages by their meaning.
type searchView struct {
	loader
	content   fyne.CanvasObject
	text      *textView
	query     *lineEntry
	byMeaning *chooser[bool]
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

func newSearchView(w *Window, text *textView) *searchView {
	l := w.l
	s := &searchView{loader: newLoader(w), text: text, query: w.entry(l.T("A word or phrase"), nil)}
	s.query.OnSubmitted = func(string) { s.search() }
	s.byMeaning = newChooser(w, func(bool) { s.search() }, option[bool]{false, l.T("These very words")}, option[bool]{true, l.T("By meaning")})
	s.save = widget.NewButtonWithIcon(l.T("Save…"), theme.DocumentSaveIcon(), func() { w.saveTable(s.found.table) })
	s.list = widget.NewList(func() int { return len(s.found.hits) }, func() fyne.CanvasObject {
		place, words := hint(""), widgets.NewParagraph("")
		place.MaxLines, place.SizeName, words.MaxLines = 1, theme.SizeNameCaptionText, 2
		return sized(0, 68, closeTogether(place, words))
	}, s.showHit)
	s.list.OnSelected = func(i widget.ListItemID) {
		if hit := s.found.hits[i]; s.found.run.SameFit(text.run) {
			text.revealHit(hit)
			w.selectPassage(hit.Passage)
		}
	}
	field := container.NewBorder(nil, nil, nil, widget.NewButtonWithIcon("", theme.SearchIcon(), s.search), s.query)
	s.content = under(column(container.NewPadded(container.NewVBox(field, container.NewBorder(nil, nil, nil, s.save, s.byMeaning.Select))), s.reading), s.list)
	return s
}

// showHit fills a row. Its paragraphs would take the click, so they pass it on.
func (s *searchView) showHit(i widget.ListItemID, item fyne.CanvasObject) {
	lines := item.(*fyne.Container).Objects[0].(*fyne.Container).Objects
	place, words := lines[0].(*widgets.Paragraph), lines[1].(*widgets.Paragraph)
	hit, v := s.found.hits[i], findings.Of(s.found.run, s.w.l)
	place.OnTapped = func() { s.list.Select(i) }
	words.OnTapped = place.OnTapped
	place.SetText(v.ChapterTitle(s.found.run.PieceOf(pipeline.ChapterLevel, hit.Passage)))
	if words.Spans = nil; s.found.topic != findings.None {
		words.SetText(v.Quotation(hit.Passage, s.found.topic, quoteWidth))
		return
	}
	before, match, after := v.Snippet(hit)
	words.Spans = []widgets.Span{{Start: len(before), End: len(before) + len(match)}}
	words.SetText(before + match + after)
}

// find searches for a word, or readies the field for typing one.
func (s *searchView) find(word string) {
	if word == "" {
		s.w.window.Canvas().Focus(s.query)
		return
	}
	s.query.SetText(word)
	s.byMeaning.set(false)
	s.memo.forget()
	s.search()
}

func (s *searchView) update(workspace.Change) {
	if !s.w.ws.Project().Run().SameFit(s.found.run) {
		s.search()
	}
}

func (s *searchView) search() {
	w, query, byMeaning := s.w, strings.TrimSpace(s.query.Text), s.byMeaning.value()
	run, v, _ := w.shown()
	l, preparer := w.l, w.ws.Preparer()
	load(&s.loader, keys(run.Model, query, byMeaning), func(ctx context.Context) (searchResult, error) {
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
	setText(s.reading, found.summary)
	setEnabled(s.save, len(found.hits) > 0)
	if delete(s.w.extras, "search"); len(found.hits) > 0 {
		s.w.extras["search"] = extraTable{found.run, found.table}
	}
	s.list.UnselectAll()
	s.list.Refresh()
	s.list.ScrollToTop()
	if len(found.hits) > 0 && found.topic == findings.None {
		here := s.w.ws.Selection().Passage
		if i := sort.Search(len(found.hits), func(i int) bool { return found.hits[i].Passage >= here }); i < len(found.hits) && found.hits[i].Passage == here {
			s.list.Select(i)
		}
	}
}
