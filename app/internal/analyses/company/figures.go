package company

import (
	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/widgets/chart"
)

// companyRow is a person within some passages.
type companyRow struct {
	label    string
	person   int
	passages text.Span
	surroundings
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
	return c.At(t, passageWith(c.Run, r.person, k, r.passages))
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

func (v View) castCompany(book, n int) matrix {
	people, passages := v.People(book, n), v.Span(text.PassageLevel, book)
	return matrix{
		v, v.L.T("Characters × topics"), v.L.T("Each row shows the topics of the passages that name that character."), v.L.T("Character"),
		present.Each(len(people), func(i int) companyRow {
			return companyRow{v.Cast[people[i]].Name, people[i], passages, surroundingsOf(v.Run, people[i], passages)}
		}),
	}
}

// Characters is the table of the n people most named in a book, or in text.AllBooks, × topics.
func (v View) Characters(book, n int) present.Table { return v.castCompany(book, n).table() }

// CharacterHeatmap shows Characters.
func (v View) CharacterHeatmap(book, n int) present.Figure { return v.castCompany(book, n).figure() }

func (v View) personCompany(person int, span text.Span) matrix {
	label := v.PieceLabels(span)
	return matrix{
		v, v.L.T("Topics around %s", v.Cast[person].Name),
		v.L.T("Each row shows the topics around this character at that point; it is blank where they are not named."), v.Level(span.Level),
		present.Each(span.Len(), func(i int) companyRow {
			passages := v.PassagesOf(span.Level, span.First+i)
			return companyRow{label(i), person, passages, surroundingsOf(v.Run, person, passages)}
		}),
	}
}

// Character is the table of the topics around one person of the cast through a span.
func (v View) Character(person int, span text.Span) present.Table {
	return v.personCompany(person, span).table()
}

// CharacterCourse shows Character as a heatmap.
func (v View) CharacterCourse(person int, span text.Span) present.Figure {
	return v.personCompany(person, span).figure()
}
