package modeling

import (
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// Axis says what a table's rows stand for.
type Axis string

// The axes.
const (
	ByWord     Axis = "words"
	ByDocument Axis = "documents"
	ByTopic    Axis = "topics"
)

// Quantity is a table in a method's own terms.
type Quantity struct {
	// Name is its symbol in the literature, such as "n(k,w)". It is the same in
	// every language, and can name a sheet.
	Name string
	// Rows says what the rows of Values are.
	Rows Axis
	// PerTopic says that Values has a column for each topic. Otherwise it has one column.
	PerTopic bool
	// Values may be the model's own matrix, and must not be changed.
	Values *mat.Dense
}

// Quantities derives the method's own tables from the model and the corpus that it was fitted on.
func (m *Model) Quantities(c *corpus.Corpus) []Quantity {
	method, ok := MethodNamed(m.Method)
	if !ok {
		return nil
	}
	return method.engine.quantities(m, c)
}

func column(name string, rows Axis, values []float64) Quantity {
	return Quantity{name, rows, false, mat.NewDense(len(values), 1, values)}
}

// rescaled returns a copy of a matrix with each entry multiplied by its factor.
func rescaled(m *mat.Dense, factor func(row, topic int) float64) *mat.Dense {
	var scaled mat.Dense
	scaled.Apply(func(row, topic int, value float64) float64 { return value * factor(row, topic) }, m)
	return &scaled
}

// tokenCounts tallies TokenTopics by word and by document.
func tokenCounts(m *Model, c *corpus.Corpus) []Quantity {
	if len(m.TokenTopics) != len(c.Tokens) {
		return nil
	}
	byWord, byDocument := mat.NewDense(c.Words, m.Topics(), nil), mat.NewDense(c.Documents(), m.Topics(), nil)
	for d := range c.Documents() {
		for i, w := range c.Document(d) {
			k := m.TokenTopics[c.Starts[d]+i]
			byWord.RawRowView(int(w))[k]++
			byDocument.RawRowView(d)[k]++
		}
	}
	return []Quantity{{"n(k,w)", ByWord, true, byWord}, {"n(d,k)", ByDocument, true, byDocument}}
}
