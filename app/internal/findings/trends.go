package findings

import (
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// How much a chart of trends holds before it stops being readable.
const (
	mostPanels = 6
	mostLines  = 6
)

// DefaultSmoothing shows a theme's course and keeps its episodes.
const DefaultSmoothing = 1.5

// TrendOptions say how to follow topics through the text. The zero value shows every book, unsmoothed.
type TrendOptions struct {
	// Books stand side by side. None means all: side by side if they are few, and otherwise one after another.
	Books []int
	// ByPosition cuts each book into a hundred equal steps in place of chapters.
	ByPosition bool
	// Smoothing is in steps.
	Smoothing float64
	// Stream stacks the topics, which a signed model cannot.
	Stream bool
	// Topics are those to draw. None means all for a stream, and the largest few for lines.
	Topics []int
	// Highlighted topics are drawn too, and stand out.
	Highlighted []int
}

// stretch is one panel of a trend.
type stretch struct {
	title string
	pipeline.Trend
	// labels name the steps, and are nil by position.
	labels []string
}

func (v View) stretches(o TrendOptions) []stretch {
	books := v.run.Prepared.Books
	if len(o.Books) == 0 {
		if o.Books = []int{pipeline.AllBooks}; len(books) <= mostPanels {
			o.Books = each(len(books), func(b int) int { return b })
		}
	}
	var stretches []stretch
	for _, book := range o.Books {
		span := v.run.Overview(book)
		s := stretch{title: v.l.T("All books"), Trend: v.run.Trend(span, o.ByPosition, o.Smoothing)}
		if book != pipeline.AllBooks {
			s.title = books[book].Title
		}
		if !o.ByPosition {
			s.labels = each(span.Len(), v.pieceLabels(span))
		}
		if s.Topics != nil {
			stretches = append(stretches, s)
		}
	}
	return stretches
}

// position is the middle of a step, as a fraction of the book.
func position(step int) float64 { return (float64(step) + 0.5) / pipeline.PositionSteps }

// Trends shows topics along the narrative, and marks where the mixture changes most.
func (v View) Trends(o TrendOptions) Figure {
	stream := o.Stream && !v.run.Model.Signed
	topics, title := o.Topics, v.l.T("Topics through the text")
	if len(topics) == 0 {
		if topics = each(v.run.Topics(), func(k int) int { return k }); !stream && len(topics) > mostLines {
			topics, title = topics[:mostLines], v.l.T("The largest topics through the text")
		}
	}
	topics = slices.Compact(slices.Sorted(slices.Values(slices.Concat(topics, o.Highlighted))))
	stretches := v.stretches(o)
	panels := chart.Panels{Title: title, SameScale: true}
	for _, s := range stretches {
		lines := v.trendLines(s, topics, o.Highlighted)
		if len(stretches) == 1 {
			lines.Title = title
		}
		if stream {
			panels.Charts = append(panels.Charts, chart.Stream{Title: lines.Title, Series: lines.Series, Labels: lines.Labels, X: lines.X, Y: lines.Y, Markers: lines.Markers})
		} else {
			panels.Charts = append(panels.Charts, lines)
		}
	}
	figure := Figure{title, v.l.T("Each line is a topic, higher where it is stronger; dashed marks show where the mixture of topics changes most."), panels, func(hit chart.Hit) Target {
		s := stretches[hit.Panel]
		return v.toPiece(s.Level, s.Pieces[hit.Index], topics[hit.Series])
	}}
	if stream {
		figure.Reading = v.l.T("Each band is a topic, thicker where it is stronger; dashed marks show where the mixture of topics changes most.")
	}
	if len(stretches) == 1 {
		figure.Chart = panels.Charts[0]
	}
	return figure
}

func (v View) trendLines(s stretch, topics, highlighted []int) chart.Lines {
	y, _ := v.amount()
	lines := chart.Lines{Title: s.title, Labels: s.labels, X: chart.Axis{Label: v.Level(s.Level)}, Y: y, FromZero: true}
	var xs []float64
	if s.labels == nil {
		lines.X, xs = chart.Axis{Label: v.l.T("Position in the text"), Format: chart.Percent, Max: 1}, each(len(s.Pieces), position)
	}
	for _, k := range topics {
		lines.Series = append(lines.Series, chart.Series{
			Name: v.Topic(k), Ink: chart.Topic(k), X: xs, Values: mat.Col(nil, k, s.Topics), Highlighted: slices.Contains(highlighted, k),
		})
	}
	for _, change := range s.Changes {
		if s.labels != nil {
			lines.Markers = append(lines.Markers, chart.Marker{X: float64(change.Row), Label: s.labels[change.Row]})
		} else if s.Level == pipeline.PassageLevel {
			lines.Markers = append(lines.Markers, chart.Marker{X: xs[change.Row], Label: v.chapterNumber(v.run.Prepared.Passages[s.Pieces[change.Row]].Chapter)})
		}
	}
	if len(lines.Markers) > 0 {
		// A figure in a thesis stands without its Reading.
		lines.X.Label = v.l.T("%s (upright dashes: where the mixture of all topics changes most)", lines.X.Label)
	}
	return lines
}

// step is one row of a stretch.
type step struct {
	*stretch
	row int
}

// perStep returns a table whose rows are steps, their book and place first.
func (v View) perStep(title, reading string, steps []step, columns ...Column) Table {
	columns = append([]Column{
		texts(v.l.T("Book"), func(i int) string { return steps[i].title }),
		texts(v.l.T("Place"), func(i int) string {
			s := steps[i]
			if s.labels != nil {
				return s.labels[s.row]
			}
			return v.l.T("%s (%s)", numbered(s.row)+"%", v.Piece(s.Level, s.Pieces[s.row]))
		}),
	}, columns...)
	return Table{
		Title: title, Reading: reading, Rows: len(steps), Frozen: 2, Signed: v.run.Model.Signed, Columns: columns,
		target: func(i, column int) Target {
			return v.toPiece(steps[i].Level, steps[i].Pieces[steps[i].row], columns[column].Topic)
		},
	}
}

// TrendTable lists every topic at every step of Trends.
func (v View) TrendTable(o TrendOptions) Table {
	var steps []step
	for _, s := range v.stretches(o) {
		for row := range s.Pieces {
			steps = append(steps, step{&s, row})
		}
	}
	_, kind := v.amount()
	return v.perStep(v.l.T("Trends"), v.l.T("Read down a column to follow a topic; each step is averaged with its neighbours (smoothing: %s).", exact(o.Smoothing)),
		steps, v.topicColumns(kind, func(i, k int) float64 { return steps[i].Topics.At(steps[i].row, k) })...)
}

// Changes lists the places that Trends marks, each book's largest first.
func (v View) Changes(o TrendOptions) Table {
	var steps []step
	var changes []analysis.Change
	for _, s := range v.stretches(o) {
		for _, change := range s.Changes {
			steps, changes = append(steps, step{&s, change.Row}), append(changes, change)
		}
	}
	return v.perStep(v.l.T("Turning points"), v.l.T("Here the topics before and after differ most; every book has such places, so they are leads and not proof."), steps,
		numbers(v.l.T("Size of the change"), Number, func(i int) float64 { return changes[i].Size }),
		texts(v.l.T("Rises most"), func(i int) string { return v.Topic(changes[i].Rising) }),
		texts(v.l.T("Falls most"), func(i int) string { return v.Topic(changes[i].Falling) }))
}
