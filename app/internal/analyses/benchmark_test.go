package analyses_test

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/widgets/chart"
)

var benchmarkProject = flag.String("project", "", "a project `file` of several books, for BenchmarkViews to show in place of the four classics")

func benchmarkRun(b *testing.B) *topics.Run {
	if *benchmarkProject == "" {
		return fit(b, prepare.Settings{}, topics.Settings{Iterations: 100}, testkit.FourClassics(b)...)
	}
	p, err := project.Open(b.Context(), *benchmarkProject, nil)
	check(b, err)
	return p.Run()
}

// BenchmarkViews answers a click on each view of the four classics together: a
// figure laid out and painted, or a table with its first screenful. Each starts from a
// run as Fit leaves it. All should take under 100 ms.
func BenchmarkViews(b *testing.B) {
	fitted := benchmarkRun(b)
	books := present.Each(len(fitted.Prepared.Books), func(book int) string { return fitted.Prepared.Books[book].Title })
	half := len(books) / 2
	fresh := func(b *testing.B) (map[string]func() present.Table, map[string]func() present.Figure) {
		b.StopTimer()
		defer b.StartTimer()
		run, err := topics.NewRun(b.Context(), fitted.Prepared, fitted.Settings, fitted.Model, fitted.Notes)
		check(b, err)
		check(b, run.Warm(b.Context()))
		return everyView(b, views.OfRun(run, locale.Chinese), strings.Join(books[:half], ", "), strings.Join(books[half:], ", "))
	}
	tables, figures := fresh(b)
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		b.Run("table/"+name, func(b *testing.B) {
			for range b.N {
				tables, _ := fresh(b)
				table := tables[name]()
				for row := range min(table.Rows, 30) {
					for column := range min(len(table.Columns), 15) {
						table.Text(row, column)
					}
				}
			}
		})
	}
	for _, name := range slices.Sorted(maps.Keys(figures)) {
		b.Run("figure/"+name, func(b *testing.B) {
			for range b.N {
				_, figures := fresh(b)
				figures[name]().Chart.Layout(1000, 600, chart.Light()).Image(1)
			}
		})
	}
}
