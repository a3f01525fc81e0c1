package scene

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/app/internal/speech/internal/chain"
)

// Model is the weights of one language, for the first look and for the second.
type Model struct{ First, Second chain.Weights }

// String writes two tables, each with a row for each feature and a column for each kind of turn.
func (m Model) String() string { return formatWeights(m.First) + "\n" + formatWeights(m.Second) }

// ParseModel reads what String wrote for the same features.
func ParseModel(tables string) (m Model, err error) {
	first, second, _ := strings.Cut(strings.ReplaceAll(tables, "\r", ""), "\n\n")
	m.First, err = parseWeights(first)
	if err == nil {
		m.Second, err = parseWeights(second)
	}
	return m, err
}

func formatWeights(w chain.Weights) string {
	var table strings.Builder
	table.WriteString("feature\tall\t" + strings.Join(Kinds, "\t") + "\n")
	for f, name := range Features {
		table.WriteString(name)
		for kind := range w {
			fmt.Fprintf(&table, "\t%.2f", w[kind][f])
		}
		table.WriteString("\n")
	}
	return table.String()
}

func parseWeights(table string) (chain.Weights, error) {
	w := chain.NewWeights(len(Kinds), len(Features))
	rows := strings.Split(strings.TrimSpace(table), "\n")[1:]
	if len(rows) != len(Features) {
		return nil, fmt.Errorf("the weights are for %d features, not %d", len(rows), len(Features))
	}
	for f, row := range rows {
		cells := strings.Split(row, "\t")
		if cells[0] != Features[f] || len(cells) != 1+len(w) {
			return nil, fmt.Errorf("the weights have %q where %q belongs", row, Features[f])
		}
		for kind := range w {
			weight, err := strconv.ParseFloat(cells[1+kind], 64)
			if err != nil {
				return nil, err
			}
			w[kind][f] = weight
		}
	}
	return w, nil
}
