package chart

import "math"

// Panels sets charts side by side, such as one for each book. Each should have
// its own title.
//
// A hit is that of the chart under the point, with its index as Panel.
type Panels struct {
	Title  string
	Charts []Chart
	// Columns is how many stand in a row; 0 chooses by the size.
	Columns int
	// SameScale gives all [Lines] among the charts one Y axis, so that they compare.
	SameScale bool
}

// Layout implements [Chart].
func (p Panels) Layout(width, height float64, theme Theme) *Scene {
	s, room := newScene(width, height, theme, p.Title, margin)
	room = room.inset(-margin, min(margin, room.Y-2*margin), -margin, -margin)
	if p.Title != "" {
		room = room.inset(0, -margin-4, 0, 0)
	}
	if len(p.Charts) == 0 || room.empty() {
		return s
	}
	columns := p.columns(room)
	rows := (len(p.Charts) + columns - 1) / columns
	cell := Rect{Width: room.Width / float64(columns), Height: room.Height / float64(rows)}
	var shared extent
	for _, each := range p.Charts {
		if lines, ok := asLines(each); ok && lines.extent().any {
			shared.include(lines.extent().low, lines.extent().high)
		}
	}
	y := Axis{}.scale(shared, 5, true)
	for i, each := range p.Charts {
		if lines, ok := asLines(each); ok && p.SameScale {
			lines.Y.Min, lines.Y.Max = y.low, y.high
			each = lines
		}
		area := Rect{room.X + float64(i%columns)*cell.Width, room.Y + float64(i/columns)*cell.Height, cell.Width, cell.Height}
		inner := s.theme
		if p.Title != "" || len(p.Charts) > 2 {
			inner.TextSize--
		}
		scene := each.Layout(area.Width, area.Height, inner)
		s.add(inlay{point{X: area.X, Y: area.Y}, scene})
		s.addHits(area, func(x, y float64) (Hit, bool) {
			hit, ok := scene.HitAt(x-area.X, y-area.Y)
			hit.Panel = i
			return hit, ok
		})
	}
	return s
}

// columns returns the number of columns that leaves each chart largest, at about 16 by 9.
func (p Panels) columns(room Rect) int {
	if p.Columns > 0 {
		return p.Columns
	}
	best, bestSize := 1, 0.0
	for columns := 1; columns <= len(p.Charts); columns++ {
		rows := math.Ceil(float64(len(p.Charts)) / float64(columns))
		if size := min(room.Width/float64(columns)/16, room.Height/rows/9); size > bestSize {
			best, bestSize = columns, size
		}
	}
	return best
}

func asLines(c Chart) (Lines, bool) {
	if pointer, ok := c.(*Lines); ok {
		return *pointer, true
	}
	lines, ok := c.(Lines)
	return lines, ok
}
