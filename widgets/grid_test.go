package widgets

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/wenmai/wenmai/widgets/chart"
)

func wordTable() Table {
	words, weights := []string{"诗", "=1+1", "酒", "爱\t恨"}, []float64{2, math.NaN(), -1, 5}
	return Table{Rows: 4, Columns: 2, Header: func(c int) string { return []string{"词", "权重"}[c] },
		Text:  func(r, c int) string { return []string{words[r], chart.Number(weights[r])}[c] },
		Value: func(r, c int) float64 { return []float64{math.NaN(), weights[r]}[c] }}
}

func matrix(rows int) Table {
	value := func(r, c int) float64 { return float64((r*7919+c*104729)%10007) / 10007 }
	return Table{Rows: rows, Columns: 100, Value: value, Shade: value, HeaderInk: chart.Topic,
		Header: func(c int) string { return fmt.Sprint(c, " 诗社") }, Text: func(r, c int) string { return fmt.Sprintf("%.4f", value(r, c)) }}
}

// centreOf gives the header for row -1.
func centreOf(g *Grid, row, column int) fyne.Position {
	return fyne.NewPos(float32(g.columns[column].x+g.columns[column].width/2), headerHeight+(float32(row)+0.5)*rowHeight)
}

func clipboard() string { return fyne.CurrentApp().Clipboard().Content() }

func TestGridSortsAndReportsTheTablesRows(t *testing.T) {
	g := NewGrid()
	g.SetTable(wordTable())
	var chosen, activated cell
	g.OnSelected = func(row, column int) { chosen = cell{row, column} }
	g.OnActivated = func(row, column int) { activated = cell{row, column} }
	window := show(t, g, 400, 300)
	for _, step := range []struct {
		column int
		want   []int32
	}{{1, []int32{3, 0, 2, 1}}, {1, []int32{2, 0, 3, 1}}, {1, []int32{0, 1, 2, 3}}, {0, []int32{1, 3, 2, 0}}} {
		if test.TapCanvas(window.Canvas(), centreOf(g, -1, step.column)); !slices.Equal(g.shown, step.want) {
			t.Fatalf("order %v, want %v", g.shown, step.want)
		}
	}
	test.TapCanvas(window.Canvas(), centreOf(g, 1, 1))
	if key(g, fyne.KeyEnter); chosen != (cell{3, 1}) || activated != chosen {
		t.Errorf("chose %v and activated %v, want row 3", chosen, activated)
	}
	g.SetFilter(func(row int) bool { return row != 1 })
	if key(g, fyne.KeyDown); chosen != (cell{2, 1}) || g.ShownRows() != 3 {
		t.Errorf("after filtering, Down chose %v", chosen)
	}
	g.SetFilter(func(int) bool { return false })
	key(g, fyne.KeyDown)
	window.Canvas().Capture()
	if _, _, ok := g.Selected(); ok {
		t.Error("a hidden row is selected")
	}
}

func TestLargeGridSortsInTheBackground(t *testing.T) {
	const rows = mostSortedAtOnce + 1
	g := NewGrid()
	g.SetTable(Table{Rows: rows, Columns: 1, Header: func(int) string { return "词" }, Text: func(r, _ int) string {
		return cmp.Or(map[int]string{7: "爱", 9: "醉"}[r], "酒")
	}})
	g.Select(3, 0)
	mainLoop := useBackground(t)

	if g.SortBy(0, false); g.RowAt(0) != 0 {
		t.Fatal("the rows were sorted on the main goroutine")
	}
	outdated := <-mainLoop
	g.SortBy(0, true)
	(<-mainLoop)()
	outdated()
	if row, _, _ := g.Selected(); g.RowAt(0) != 9 || g.RowAt(rows-1) != 7 || row != 3 {
		t.Errorf("the rows run from %d to %d with %d selected, want 9 to 7 with 3", g.RowAt(0), g.RowAt(rows-1), row)
	}

	g.SortBy(0, false)
	g.SetTable(wordTable())
	if (<-mainLoop)(); g.ShownRows() != 4 {
		t.Errorf("an earlier table's order left %d rows", g.ShownRows())
	}
}

func TestGridCopiesForASpreadsheet(t *testing.T) {
	g := NewGrid()
	g.SetTable(wordTable())
	show(t, g, 400, 300)
	g.MouseDown(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: centreOf(g, 2, 1)}, Button: desktop.MouseButtonPrimary})
	drag(g, centreOf(g, 2, 1), centreOf(g, 3, 0))
	if g.TypedShortcut(&fyne.ShortcutCopy{}); clipboard() != "酒\t-1\n\"爱\t恨\"\t5" {
		t.Errorf("a range copied as %q", clipboard())
	}
	g.Select(0, 0)
	hold(t, fyne.KeyModifierShift)
	key(g, fyne.KeyDown)
	if g.Copy(); clipboard() != "诗\n'=1+1" {
		t.Errorf("a formula copied as %q", clipboard())
	}
	g.SetFilter(func(row int) bool { return row == 0 })
	g.TypedShortcut(&fyne.ShortcutSelectAll{})
	if g.Copy(); clipboard() != "词\t权重\n诗\t2" {
		t.Errorf("all copied as %q", clipboard())
	}
}

func TestGridReadsOnlyWhatShows(t *testing.T) {
	table, reads := matrix(200_000), 0
	text := table.Text
	table.Text = func(r, c int) string { reads++; return text(r, c) }
	g := NewGrid()
	g.SetTable(table)
	window := show(t, g, 500, 300)
	g.Select(199_999, 99)
	if window.Canvas().Capture(); reads > 15_000 {
		t.Errorf("read %d cells", reads)
	}
	width, height := g.body()
	corner, _ := g.cellAt(fyne.NewPos(float32(width)-5, float32(height)+headerHeight-5))
	frozen, _ := g.cellAt(fyne.NewPos(5, 5))
	if corner != (cell{199_999, 99}) || frozen != (cell{-1, 0}) {
		t.Errorf("the corners are %v and %v", frozen, corner)
	}
}

func BenchmarkGrid(b *testing.B) {
	for _, rows := range []int{50_000, 200_000} {
		g := NewGrid()
		g.SetTable(matrix(rows))
		show(b, g, 1100, 650)
		b.Run(fmt.Sprint(rows, "x100/scroll"), func(b *testing.B) {
			for b.Loop() {
				g.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -25)})
				g.page.Generator(1100, 650)
			}
		})
		b.Run(fmt.Sprint(rows, "x100/sort"), func(b *testing.B) {
			for b.Loop() {
				g.SortBy(7, true)
			}
		})
		b.Run(fmt.Sprint(rows, "x100/sort-text"), func(b *testing.B) {
			table := Table{Rows: rows, Text: func(r, _ int) string { return string([]rune{rune(0x4E00 + r*7919%20000), rune(0x4E00 + r%9000)}) }}
			for b.Loop() {
				table.sorted(0, false)
			}
		})
	}
}
