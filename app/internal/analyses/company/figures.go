package company

import (
	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/widgets/chart"
)

// companyRow is a person within some passages.
type companyRow struct {
	label  string
	person int
	Surroundings
}

// matrix is a matrix of such rows × topics, as a table or a heatmap.
type matrix struct {
	View
	title, reading, rowTitle string
	rows                     []companyRow
}

func (c matrix) share(row, k int) float64 {
	return present.OrBlank(c.rows[row].Topics[k], c.rows[row].Mentions > 0)
}

func (c matrix) label(row int) string { return c.rows[row].label }

func (c matrix) target(row, k int) present.Target {
	r, t := c.rows[row], present.ToTopic(k)
	t.Person = r.person
	if k == present.None {
		k = floats.MaxIdx(r.Topics)
	}
	if strongest := r.Strongest(k, 1); len(strongest) > 0 {
		return c.At(t, strongest[0])
	}
	return t
}

func (c matrix) table() present.Table {
	_, kind := c.Amount()
	columns := append([]present.Column{
		present.Texts(c.rowTitle, c.label),
		present.Integers(c.L.T("Mentions"), func(row int) int { return c.rows[row].Mentions }),
	}, c.TopicColumns(kind, c.share)...)
	return present.Table{
		Title: c.title, Reading: c.reading, Rows: len(c.rows), Frozen: 1, Signed: c.Run.Model.Signed, Columns: columns,
		Lead: func(row, column int) present.Target { return c.target(row, columns[column].Topic) },
	}
}

func (c matrix) figure() present.Figure {
	return present.Figure{Title: c.title, Reading: c.reading, Chart: c.TopicHeatmap(c.title, c.rowTitle, len(c.rows), c.label, c.share), Lead: func(hit chart.Hit) present.Target {
		return c.target(hit.Index, hit.Series)
	}}
}

func (v View) castCompany(span text.Group, n int) matrix {
	m := matrix{View: v, title: v.L.T("Characters × topics"), reading: v.L.T("Each row shows the topics of the passages that name that character."), rowTitle: v.L.T("Character")}
	if span.Text != "" {
		m.title = v.L.T("%s (%s)", m.title, span.Text)
	}
	for _, person := range v.People(span.Chapters, n) {
		m.rows = append(m.rows, companyRow{v.Cast[person].Name, person, Around(v.Run, person, span.Chapters)})
	}
	return m
}

// Characters is the table of the n people most named in some chapters × topics.
func (v View) Characters(span text.Group, n int) present.Table { return v.castCompany(span, n).table() }

// CharacterHeatmap shows Characters.
func (v View) CharacterHeatmap(span text.Group, n int) present.Figure {
	return v.castCompany(span, n).figure()
}

// personCompany has a row for each chapter or, where there is only one, for each of its passages.
func (v View) personCompany(person int, span text.Group) matrix {
	level, pieces := text.ChapterLevel, span.Chapters
	if len(pieces) == 1 {
		passages := v.PassagesOf(level, pieces[0])
		level, pieces = text.PassageLevel, present.Each(passages.Len(), views.InSpan(passages))
	}
	return matrix{
		v, v.L.T("Topics around %s", v.Cast[person].Name),
		v.L.T("Each row shows the topics around this character at that point; it is blank where they are not named."), v.Level(level),
		present.Each(len(pieces), func(i int) companyRow {
			return companyRow{v.Piece(level, pieces[i]), person, surroundingsOf(v.Run, v.Mentions(person, v.PassagesOf(level, pieces[i])))}
		}),
	}
}

// Character is the table of the topics around one person of the cast through some chapters.
func (v View) Character(person int, span text.Group) present.Table {
	return v.personCompany(person, span).table()
}

// CharacterCourse shows Character as a heatmap.
func (v View) CharacterCourse(person int, span text.Group) present.Figure {
	return v.personCompany(person, span).figure()
}
