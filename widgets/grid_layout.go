package widgets

import (
	"image/color"
	"math"
	"slices"
	"sort"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/wenmai/wenmai/widgets/chart"
	"github.com/wenmai/wenmai/widgets/internal/paint"
	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

const (
	headerHeight, rowHeight = 28, 24
	cellPadding             = 8
	markWidth               = 14 // of a chip or a sort arrow
	narrowestColumn         = 44
	widestColumn            = 300 // unless there is width to spare
	widestHeader            = 130
)

var (
	cellFace   = typeface.Face{Size: 13}
	headerFace = typeface.Face{Size: 12.5, Bold: true}
)

type gridColumn struct {
	align       fyne.TextAlign
	least, most float64 // the widths that it needs, and that it could use
	x, width    float64 // before scrolling
}

// measureColumns reads the first rows and a sample of the rest.
func (g *Grid) measureColumns() {
	t := g.table
	g.columns = make([]gridColumn, t.Columns)
	for column := range g.columns {
		widest := 0.0
		for row := 0; row < t.Rows; row++ {
			widest = max(widest, cellFace.Width(t.Text(row, column)))
			if row >= 40 {
				row += t.Rows / 80
			}
		}
		widest += cellFace.Size // Rows that were not read may be a little wider.
		header := headerFace.Width(t.Header(column)) + markWidth
		if t.HeaderInk != nil && t.HeaderInk(column) != 0 {
			header += markWidth
		}
		g.columns[column] = gridColumn{align: t.align(column),
			least: math.Ceil(max(min(widest, widestColumn), min(header, widestHeader))) + 2*cellPadding,
			most:  math.Ceil(max(widest, header)) + 2*cellPadding}
	}
}

// fitColumns shares width: first among columns that are cut short, then among all.
func (g *Grid) fitColumns(width float64) {
	if len(g.columns) == 0 {
		return
	}
	total := func(limit float64, keepLeast bool) (sum float64) {
		for i := range g.columns {
			c := &g.columns[i]
			if c.width = min(c.most, limit); keepLeast {
				c.width = max(c.width, c.least)
			}
			sum += c.width
		}
		return sum
	}
	keepLeast := !g.table.FitWidth
	limit := float64(narrowestColumn + sort.Search(int(width), func(i int) bool {
		return total(float64(narrowestColumn+i+1), keepLeast) > width
	}))
	spare := width - total(limit, keepLeast)
	if spare < 0 {
		// The frozen column must leave room for the others.
		g.columns[0].width = min(g.columns[0].width, max(width/2, narrowestColumn))
	}
	x := 0.0
	for i := range g.columns {
		c := &g.columns[i]
		c.x, c.width = x, math.Floor(c.width+max(spare, 0)/float64(len(g.columns)))
		x += c.width
	}
}

func (g *Grid) contentWidth() float64 {
	if len(g.columns) == 0 {
		return 0
	}
	last := g.columns[len(g.columns)-1]
	return last.x + last.width
}

// body returns the room for cells, within the header and the bars.
func (g *Grid) body() (width, height float64) {
	width, height = float64(g.Size().Width)-barThickness, float64(g.Size().Height)-headerHeight
	if g.contentWidth() > width {
		height -= barThickness
	}
	return max(width, 0), max(height, 0)
}

func (g *Grid) changed() {
	g.fitColumns(max(float64(g.Size().Width)-barThickness, 0))
	width, height := g.body()
	contentHeight := float64(len(g.shown)) * rowHeight
	g.top, g.left = math.Round(clamp(g.top, 0, contentHeight-height)), math.Round(clamp(g.left, 0, g.contentWidth()-width))
	place(g.down, width, headerHeight, barThickness, height)
	place(g.across, 0, headerHeight+height, width, barThickness)
	g.down.set(g.top, height, contentHeight)
	g.across.set(g.left, width, g.contentWidth())
	g.hover.hide()
	g.page.Refresh()
}

func (g *Grid) reveal(c cell) {
	width, height := g.body()
	g.top = min(max(g.top, float64(c.row+1)*rowHeight-height), float64(c.row)*rowHeight)
	if column := g.columns[c.column]; c.column > 0 {
		g.left = min(max(g.left, column.x+column.width-width), column.x-g.columns[0].width)
	}
	g.changed()
}

// columnAt returns the number of columns if x is past the last.
func (g *Grid) columnAt(x float32) int {
	if len(g.columns) == 0 || float64(x) < g.columns[0].width {
		return 0
	}
	return sort.Search(len(g.columns), func(i int) bool { return g.columns[i].x+g.columns[i].width > float64(x)+g.left })
}

// cellAt gives row -1 in the header.
func (g *Grid) cellAt(at fyne.Position) (cell, bool) {
	c := cell{-1, g.columnAt(at.X)}
	if at.Y >= headerHeight {
		c.row = int((float64(at.Y) - headerHeight + g.top) / rowHeight)
	}
	return c, c.row < len(g.shown) && c.column < len(g.columns)
}

// cellContent is what a cell or header shows, and the room left for its text.
type cellContent struct {
	text  string
	face  typeface.Face
	ink   chart.Ink
	arrow string
	room  float64
}

func (g *Grid) content(c cell) cellContent {
	t, content := g.table, cellContent{face: cellFace, room: g.columns[c.column].width - 2*cellPadding}
	if c.row >= 0 {
		content.text = t.Text(g.RowAt(c.row), c.column)
	} else {
		content.text, content.face = t.Header(c.column), headerFace
		if t.HeaderInk != nil {
			content.ink = t.HeaderInk(c.column)
		}
		if c.column == g.sortColumn {
			content.arrow = map[bool]string{false: "▴", true: "▾"}[g.descending]
			content.room -= markWidth
		}
	}
	if content.ink != 0 {
		content.room -= markWidth
	}
	return content
}

func (g *Grid) draw(page paint.Canvas) {
	if len(g.columns) == 0 {
		return
	}
	width, height := g.body()
	frozen, full := g.columns[0].width, float64(g.Size().Width)
	page.Rect(0, 0, full, headerHeight, themeColor(theme.ColorNameHeaderBackground))
	scrolled := page.Clipped(frozen, 0, max(width-frozen, 0), headerHeight+height).Moved(-g.left, 0)
	g.drawColumns(scrolled, max(g.columnAt(float32(frozen)), 1), min(g.columnAt(float32(width)), len(g.columns)-1))
	g.drawColumns(page, 0, 0)
	edge := themeColor(theme.ColorNameInputBorder)
	page.Rect(0, headerHeight-1, full, 1, edge)
	if g.contentWidth() > width {
		page.Rect(frozen-1, 0, 1, headerHeight+height, edge)
	}
}

func (g *Grid) drawColumns(page paint.Canvas, first, last int) {
	if first > last {
		return
	}
	look, rule := ChartTheme(), themeColor(theme.ColorNameSeparator)
	rule.A = 150
	_, height := g.body()
	left, width := g.columns[first].x, g.columns[last].x+g.columns[last].width-g.columns[first].x
	body := page.Clipped(left, headerHeight, width, height).Moved(0, headerHeight-g.top)
	for column := first; column <= last; column++ {
		g.drawContent(page, cell{-1, column}, headerHeight/2, look, look.Text)
	}
	for row := int(g.top / rowHeight); row < len(g.shown) && float64(row)*rowHeight < g.top+height; row++ {
		y := float64(row) * rowHeight
		if g.selected && row == g.cursor.row {
			body.Rect(left, y, width, rowHeight, themeColor(theme.ColorNameHover))
		}
		for column := first; column <= last; column++ {
			ink := look.Text
			if shade, ok := g.shade(look, cell{row, column}); ok {
				body.Rect(g.columns[column].x, y, g.columns[column].width, rowHeight, shade)
				ink = chart.TextOn(shade)
			}
			g.drawContent(body, cell{row, column}, y+rowHeight/2, look, ink)
		}
		body.Rect(left, y+rowHeight-1, width, 1, rule)
	}
	if g.selected {
		from, to := g.selection()
		x, y := g.columns[from.column].x, float64(from.row)*rowHeight
		w, h := g.columns[to.column].x+g.columns[to.column].width-x, float64(to.row-from.row+1)*rowHeight
		if from != to {
			body.Rect(x, y, w, h, themeColor(theme.ColorNameSelection))
		}
		frame := look.Muted
		if g.focused {
			frame = themeColor(theme.ColorNamePrimary)
		}
		body.Frame(x, y, w, h, 2, frame)
	}
}

func (g *Grid) shade(look chart.Theme, c cell) (color.NRGBA, bool) {
	if g.table.Shade == nil {
		return color.NRGBA{}, false
	}
	// The scales' far ends are too heavy behind a page of numbers.
	shade := 0.62 * clamp(g.table.Shade(g.RowAt(c.row), c.column), -1, 1)
	if g.table.Diverging || shade < 0 {
		return look.Diverging(shade), math.Abs(shade) > 0.004
	}
	return look.Sequential(shade), shade > 0.004
}

func (g *Grid) drawContent(page paint.Canvas, c cell, middle float64, look chart.Theme, ink color.NRGBA) {
	column, content := g.columns[c.column], g.content(c)
	text := content.face.Fit(content.text, content.room)
	if text != content.text && c.row >= 0 && column.align == fyne.TextAlignTrailing {
		// Text that leads up to the next column keeps its end.
		text = reversed(content.face.Fit(reversed(content.text), content.room))
	}
	x, width := column.x+cellPadding, content.face.Width(text)
	switch column.align {
	case fyne.TextAlignCenter:
		x += (content.room - width) / 2
	case fyne.TextAlignTrailing:
		x += content.room - width
	}
	if content.ink != 0 {
		page.Rect(x, middle-4.5, 9, 9, look.Color(content.ink))
		x += markWidth
	}
	page.Text(text, x, middle+typeface.Middle*content.face.Size, 0, content.face, ink)
	page.Text(content.arrow, x+width+3, middle+6, 0, typeface.Face{Size: 16}, look.Accent)
}

func reversed(text string) string {
	chars := []rune(text)
	slices.Reverse(chars)
	return string(chars)
}
