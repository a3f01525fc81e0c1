package trends

import (
	"strconv"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// step is one row of a stretch.
type step struct {
	*stretch
	row int
}

// perStep returns a table whose rows are steps, their book and place first.
func (v View) perStep(title, reading string, steps []step, columns ...present.Column) present.Table {
	columns = append([]present.Column{
		present.Texts(v.L.T("Book"), func(i int) string { return steps[i].title }),
		present.Texts(v.L.T("Place"), func(i int) string {
			s := steps[i]
			if s.labels != nil {
				return s.labels[s.row]
			}
			return v.L.T("%s (%s)", strconv.Itoa(s.row+1)+"%", v.Piece(s.Level, s.Pieces[s.row]))
		}),
	}, columns...)
	return present.Table{
		Title: title, Reading: reading, Rows: len(steps), Frozen: 2, Signed: v.Run.Model.Signed, Columns: columns,
		Lead: func(i, column int) present.Target {
			return v.ToTopicIn(steps[i].Level, steps[i].Pieces[steps[i].row], columns[column].Topic)
		},
	}
}

// TrendTable lists every topic at every step of Trends.
func (v View) TrendTable(o Options) present.Table {
	var steps []step
	for _, s := range v.stretches(o) {
		for row := range s.Pieces {
			steps = append(steps, step{&s, row})
		}
	}
	_, kind := v.Amount()
	return v.perStep(v.L.T("Trends"), v.L.T("Read down a column to follow a topic; each step is averaged with its neighbours (smoothing: %s).", present.Exact(o.Smoothing)),
		steps, v.TopicColumns(kind, func(i, k int) float64 { return steps[i].Topics.At(steps[i].row, k) })...)
}

// Changes lists the places that Trends marks, each book's largest first.
func (v View) Changes(o Options) present.Table {
	var steps []step
	var changes []analysis.Change
	for _, s := range v.stretches(o) {
		for _, change := range s.Changes {
			steps, changes = append(steps, step{&s, change.Row}), append(changes, change)
		}
	}
	return v.perStep(v.L.T("Turning points"), v.L.T("Here the topics before and after differ most; every book has such places, so they are leads and not proof."), steps,
		present.Numbers(v.L.T("Size of the change"), present.Number, func(i int) float64 { return changes[i].Size }),
		present.Texts(v.L.T("Rises most"), func(i int) string { return v.Topic(changes[i].Rising) }),
		present.Texts(v.L.T("Falls most"), func(i int) string { return v.Topic(changes[i].Falling) }))
}
