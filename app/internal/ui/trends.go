package ui

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

const (
	shownPeople   = 30
	offeredPeople = 200
)

func newTrendsView(w *Window) view {
	return newPager(w,
		newPage(w.l.T("Through the book"), func() view { return newCourseView(w) }),
		newPage(w.l.T("Characters × topics"), func() view { return newCompanyView(w) }),
	).asView()
}

// trendShape is how topics are drawn along the narrative.
type trendShape int

const (
	oneLine trendShape = iota
	manyLines
	stream
)

// newCourseView follows topics along the narrative.
func newCourseView(w *Window) view {
	l, r, figure := w.l, &resultView{w: w}, newFigureView(w)
	shape := newChooser(w, redraws[trendShape](r))
	steps := newChooser(w, redraws[bool](r), option[bool]{false, l.T("By chapter")}, option[bool]{true, l.T("By position")})
	smoothing := w.slider(0, 8, 0.5, findings.DefaultSmoothing, redraws[float64](r))
	// beside are the books that the user has set side by side.
	var beside []int
	books := w.menuButton(l.T("Side by side"), theme.MenuDropDownIcon(), func() []*fyne.MenuItem {
		var items []*fyne.MenuItem
		all := w.ws.Project().Run().Prepared.Books
		for i, book := range all[:min(len(all), listLimit)] {
			items = append(items, &fyne.MenuItem{Label: book.Title, Checked: slices.Contains(beside, i), Action: func() {
				if at := slices.Index(beside, i); at >= 0 {
					beside = slices.Delete(slices.Clone(beside), at, at+1)
				} else {
					beside = append(slices.Clip(beside), i)
				}
				r.refresh()
			}})
		}
		return items
	})
	var scope memo
	r.draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		shapes := []option[trendShape]{{oneLine, l.T("This topic")}, {manyLines, l.T("With the largest")}, {stream, l.T("All, stacked")}}
		if run.Model.Signed {
			shapes = shapes[:stream]
		}
		shape.setOptions(shapes)
		setVisible(books, len(run.Prepared.Books) > 2)
		if scope.changed(len(run.Prepared.Books), selection.Book) {
			if beside = nil; selection.Book != pipeline.AllBooks {
				beside = []int{selection.Book}
			}
		}
		o := findings.TrendOptions{
			Books: beside, ByPosition: steps.value(), Smoothing: smoothing.Value,
			Stream: shape.value() == stream, Highlighted: []int{selection.Topic},
		}
		if shape.value() == oneLine {
			o.Topics = o.Highlighted
		} else if o.Stream {
			o.Highlighted = nil
		}
		figure.table = func() findings.Table { return v.TrendTable(o) }
		figure.draw(run, keys(fmt.Sprint(o)), sure(func() findings.Figure { return v.Trends(o) }))
	}
	controls := toolbar(r.with(w.topicChooser()), shape.Select, steps.Select, r.with(w.bookChooser()), books,
		widget.NewLabel(l.T("Smoothing")), sized(110, 0, smoothing))
	return view{under(controls, figure.content), r.update}
}

// newCompanyView shows which topics surround each person of the cast, and when.
func newCompanyView(w *Window) view {
	r, figure := &resultView{w: w}, newFigureView(w)
	people := newChooser(w, redraws[int](r))
	nobody := emptyView(w.l.T("No characters were found in this text. Mark their names on the Words tab, and run again."))
	offered := newLoader(w)
	r.draw = func(run *pipeline.Run, v findings.View, selection workspace.Selection) {
		book, cast := selection.Book, run.Prepared.Cast
		setVisible(nobody, len(cast) == 0)
		if setVisible(figure.content, len(cast) > 0); len(cast) == 0 {
			return
		}
		everyone := []option[int]{{findings.None, w.l.T("The main characters")}}
		if offered.memo.keys == nil || !slices.Equal(offered.memo.keys, keys(run.Prepared, book)) {
			people.setOptions(everyone)
		}
		load(&offered, keys(run.Prepared, book), sure(func() []int { return run.People(book, offeredPeople) }), func(persons []int) {
			for _, person := range persons {
				everyone = append(everyone, option[int]{person, cast[person].Name})
			}
			people.setOptions(everyone)
		})
		if person, span := people.value(), run.Overview(book); person != findings.None {
			figure.roomForRows(0)
			figure.table = func() findings.Table { return v.Character(person, span) }
			figure.draw(run, keys(person, span), sure(func() findings.Figure { return v.CharacterCourse(person, span) }))
		} else {
			figure.roomForRows(min(len(cast), shownPeople))
			figure.table = func() findings.Table { return v.Characters(book, offeredPeople) }
			figure.draw(run, keys(book), sure(func() findings.Figure { return v.CharacterHeatmap(book, shownPeople) }))
		}
	}
	return view{under(toolbar(people.Select, r.with(w.bookChooser())), layered(figure.content, nobody)), r.update}
}
