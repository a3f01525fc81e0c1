package findings

import (
	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets/chart"
)

// companyRow is a person within some passages.
type companyRow struct {
	label    string
	person   int
	passages pipeline.Span
	pipeline.Company
}

// company is a matrix of such rows × topics, as a table or a heatmap.
type company struct {
	View
	title, reading, rowTitle string
	rows                     []companyRow
}

func (c company) share(row, k int) float64 {
	return orBlank(c.rows[row].Topics[k], c.rows[row].Mentions > 0)
}

func (c company) label(row int) string { return c.rows[row].label }

func (c company) target(row, k int) Target {
	r, t := c.rows[row], toTopic(k)
	t.Person = r.person
	if k == None {
		k = floats.MaxIdx(r.Topics)
	}
	return c.at(t, c.run.PassageWith(r.person, k, r.passages))
}

func (c company) table() Table {
	_, kind := c.amount()
	columns := append([]Column{
		texts(c.rowTitle, c.label),
		integers(c.l.T("Mentions"), func(row int) int { return c.rows[row].Mentions }),
	}, c.topicColumns(kind, c.share)...)
	return Table{
		Title: c.title, Reading: c.reading, Rows: len(c.rows), Frozen: 1, Signed: c.run.Model.Signed, Columns: columns,
		target: func(row, column int) Target { return c.target(row, columns[column].Topic) },
	}
}

func (c company) figure() Figure {
	return Figure{c.title, c.reading, c.topicHeatmap(c.title, c.rowTitle, len(c.rows), c.label, c.share), func(hit chart.Hit) Target {
		return c.target(hit.Index, hit.Series)
	}}
}

func (v View) castCompany(book, n int) company {
	people, passages := v.run.People(book, n), v.run.Span(pipeline.PassageLevel, book)
	return company{
		v, v.l.T("Characters × topics"), v.l.T("Each row shows the topics of the passages that name that character."), v.l.T("Character"),
		each(len(people), func(i int) companyRow {
			return companyRow{v.run.Prepared.Cast[people[i]].Name, people[i], passages, v.run.Company(people[i], passages)}
		}),
	}
}

// Characters is the table of the n people most named in a book, or in pipeline.AllBooks, × topics.
func (v View) Characters(book, n int) Table { return v.castCompany(book, n).table() }

// CharacterHeatmap shows Characters.
func (v View) CharacterHeatmap(book, n int) Figure { return v.castCompany(book, n).figure() }

func (v View) personCompany(person int, span pipeline.Span) company {
	label := v.pieceLabels(span)
	return company{
		v, v.l.T("Topics around %s", v.run.Prepared.Cast[person].Name),
		v.l.T("Each row shows the topics around this character at that point; it is blank where they are not named."), v.Level(span.Level),
		each(span.Len(), func(i int) companyRow {
			passages := v.run.PassagesOf(span.Level, span.First+i)
			return companyRow{label(i), person, passages, v.run.Company(person, passages)}
		}),
	}
}

// Character is the table of the topics around one person of the cast through a span.
func (v View) Character(person int, span pipeline.Span) Table {
	return v.personCompany(person, span).table()
}

// CharacterCourse shows Character as a heatmap.
func (v View) CharacterCourse(person int, span pipeline.Span) Figure {
	return v.personCompany(person, span).figure()
}
