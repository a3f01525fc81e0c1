package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

func (g *Grid) report(callback func(row, column int)) {
	if row, column, ok := g.Selected(); ok && callback != nil {
		callback(row, column)
	}
}

func (g *Grid) press(at fyne.Position, extend bool) {
	takeFocus(g)
	c, ok := g.cellAt(at)
	g.selecting = ok && c.row >= 0
	switch {
	case !ok:
	case c.row >= 0:
		g.moveCursor(c, extend)
		g.report(g.OnSelected)
	default:
		// Numbers sort largest first, then the other way, then not at all.
		largestFirst := c.column > 0 && g.table.numeric(c.column)
		switch {
		case c.column != g.sortColumn:
			g.SortBy(c.column, largestFirst)
		case g.descending == largestFirst:
			g.SortBy(c.column, !largestFirst)
		default:
			g.SortBy(-1, false)
		}
	}
}

// MouseDown implements [desktop.Mouseable]. It acts at once, whereas Fyne holds
// a tap back until it cannot become a double one.
func (g *Grid) MouseDown(event *desktop.MouseEvent) {
	if event.Button == desktop.MouseButtonPrimary {
		g.pressed = true
		g.press(event.Position, event.Modifier&fyne.KeyModifierShift != 0)
	}
}

// MouseUp implements [desktop.Mouseable].
func (g *Grid) MouseUp(*desktop.MouseEvent) {}

// Tapped implements [fyne.Tappable].
func (g *Grid) Tapped(event *fyne.PointEvent) {
	if !g.pressed {
		g.press(event.Position, false)
	}
	g.pressed = false
}

// DoubleTapped implements [fyne.DoubleTappable].
func (g *Grid) DoubleTapped(event *fyne.PointEvent) {
	g.pressed = false
	if c, ok := g.cellAt(event.Position); ok && c.row >= 0 {
		g.moveCursor(c, false)
		g.report(g.OnActivated)
	}
}

// TappedSecondary implements [fyne.SecondaryTappable]. It keeps a selection
// that holds the cell, so that a menu can copy it.
func (g *Grid) TappedSecondary(event *fyne.PointEvent) {
	c, ok := g.cellAt(event.Position)
	if !ok || c.row < 0 {
		return
	}
	g.hover.hide()
	if from, to := g.selection(); !g.selected || c.row < from.row || c.row > to.row || c.column < from.column || c.column > to.column {
		g.moveCursor(c, false)
	}
	if g.OnSecondaryTapped != nil {
		g.OnSecondaryTapped(g.RowAt(c.row), c.column, event.AbsolutePosition)
	}
}

// Dragged implements [fyne.Draggable].
func (g *Grid) Dragged(event *fyne.DragEvent) {
	if g.selecting && g.selected {
		row := int((float64(event.Position.Y) - headerHeight + g.top) / rowHeight)
		g.moveCursor(cell{clamp(row, 0, len(g.shown)-1), min(g.columnAt(event.Position.X), g.table.Columns-1)}, true)
	}
}

// DragEnd implements [fyne.Draggable].
func (g *Grid) DragEnd() { g.selecting, g.pressed = false, false }

// Scrolled implements [fyne.Scrollable].
func (g *Grid) Scrolled(event *fyne.ScrollEvent) {
	g.left -= 2 * float64(event.Scrolled.DX)
	g.top -= 2 * float64(event.Scrolled.DY)
	g.changed()
}

// MouseIn implements [desktop.Hoverable].
func (g *Grid) MouseIn(event *desktop.MouseEvent) { g.MouseMoved(event) }

// MouseMoved implements [desktop.Hoverable]. Text that was cut short shows in full.
func (g *Grid) MouseMoved(event *desktop.MouseEvent) {
	full := ""
	if c, ok := g.cellAt(event.Position); ok {
		if content := g.content(c); content.face.Width(content.text) > content.room {
			full = content.text
		}
	}
	g.hover.show(full, event.Position, g.Size())
}

// MouseOut implements [desktop.Hoverable].
func (g *Grid) MouseOut() { g.hover.hide() }

// FocusGained implements [fyne.Focusable].
func (g *Grid) FocusGained() { g.focused = true; g.page.Refresh() }

// FocusLost implements [fyne.Focusable].
func (g *Grid) FocusLost() { g.focused = false; g.page.Refresh() }

// TypedRune implements [fyne.Focusable].
func (g *Grid) TypedRune(rune) {}

// TypedKey implements [fyne.Focusable].
func (g *Grid) TypedKey(event *fyne.KeyEvent) {
	if isEnter(event.Name) {
		g.report(g.OnActivated)
	}
	_, height := g.body()
	to, ok := g.cursor.moved(event.Name, int(height/rowHeight), len(g.shown), g.table.Columns)
	if !ok {
		return
	}
	if !g.selected {
		to = cell{min(int(g.top/rowHeight), len(g.shown)-1), 0}
	}
	g.moveCursor(to, heldKeys()&fyne.KeyModifierShift != 0)
	g.report(g.OnSelected)
}

// TypedShortcut implements [fyne.Shortcutable].
func (g *Grid) TypedShortcut(shortcut fyne.Shortcut) {
	switch shortcut.(type) {
	case *fyne.ShortcutCopy:
		g.Copy()
	case *fyne.ShortcutSelectAll:
		g.SelectAll()
	default:
		passOn(g, shortcut)
	}
}
