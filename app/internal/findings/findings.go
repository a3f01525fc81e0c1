// Package findings turns a run into what the user sees: tables, figures and
// sentences in one language. The window and every export draw on it, so they
// cannot differ.
package findings

import (
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets/chart"
)

// View is a run as seen in one language. It costs nothing to make, and it and
// all that it returns may be used from any goroutine.
type View struct {
	run *pipeline.Run
	l   locale.Locale
}

// Of returns a run's view.
func Of(run *pipeline.Run, l locale.Locale) View { return View{run, l} }

// Figure is a chart with its meaning.
type Figure struct {
	// Title is also the chart's own, where it has room for one. Reading says how to read it.
	Title, Reading string
	Chart          chart.Chart
	target         func(chart.Hit) Target
}

// Target returns what a click on the chart leads to.
func (f Figure) Target(hit chart.Hit) Target {
	if f.target == nil {
		return nowhere
	}
	return f.target(hit)
}

// None stands for an index that does not apply, such as the selected topic where none is.
const None = -1

// Target is what a cell or a mark stands for. Any of its indices may be None.
type Target struct {
	// Word indexes the Vocabulary, and Person the Cast.
	Topic, Word, Person int
	// Book, Chapter and Passage are a place. Where the mark is a whole book or
	// chapter, Passage is the best one to open it at.
	Book, Chapter, Passage int
	// Candidate indexes a Choice's.
	Candidate int
}

var nowhere = Target{None, None, None, None, None, None, None}

func toTopic(k int) Target {
	t := nowhere
	t.Topic = k
	return t
}

func toWord(word int32, k int) Target {
	t := toTopic(k)
	t.Word = int(word)
	return t
}

// at adds a passage, which may be None, to a target.
func (v View) at(t Target, passage int) Target {
	if passage != None {
		t.Passage, t.Chapter = passage, v.run.Prepared.Passages[passage].Chapter
		t.Book = v.run.Prepared.Chapters[t.Chapter].Book
	}
	return t
}

// toPiece leads to where topic k is strongest in a piece, or to its start if k is None.
func (v View) toPiece(level pipeline.Level, piece, k int) Target {
	passages := v.run.PassagesOf(level, piece)
	if passages.Len() == 0 {
		return toTopic(k)
	}
	target := v.at(nowhere, passages.First)
	if k != None {
		target = v.at(toTopic(k), v.run.StrongestPassage(level, piece, k))
	}
	if level == pipeline.BookLevel {
		target.Chapter = None
	}
	return target
}

// each returns f(0) to f(n−1).
func each[T any](n int, f func(int) T) []T {
	values := make([]T, n)
	for i := range values {
		values[i] = f(i)
	}
	return values
}
