package widgets

import "fyne.io/fyne/v2"

// cell is a place in a heatmap or a grid, as displayed.
type cell struct{ row, column int }

// moved returns where a key leads, if it is one that moves.
func (c cell) moved(key fyne.KeyName, page, rows, columns int) (cell, bool) {
	step, ok := map[fyne.KeyName]cell{
		fyne.KeyUp: {-1, 0}, fyne.KeyDown: {1, 0}, fyne.KeyLeft: {0, -1}, fyne.KeyRight: {0, 1},
		fyne.KeyPageUp: {-page, 0}, fyne.KeyPageDown: {page, 0}, fyne.KeyHome: {-rows, 0}, fyne.KeyEnd: {rows, 0},
	}[key]
	return cell{clamp(c.row+step.row, 0, rows-1), clamp(c.column+step.column, 0, columns-1)}, ok && rows > 0 && columns > 0
}

func isEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }
