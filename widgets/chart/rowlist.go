package chart

// The heights of a labelled row: with a bar, and with only a line.
const barRow, lineRow = 20.0, 15.0

// listHeight is the height of a chart whose rows are together so high.
func listHeight(rowsHeight float64, title string, axis, legend bool) float64 {
	t := Light()
	height := 2*margin + rowsHeight
	if title != "" {
		height += t.titleHeight()
	}
	if axis {
		height += t.axisHeight(Axis{Label: "x"})
	}
	if legend {
		height += t.lineHeight() + 6
	}
	return height
}

// rowList is the layout shared by charts with a labelled line for each row.
type rowList struct {
	plot  Rect
	pitch float64
	every int // one row in this many has its label
}

func (r rowList) middle(row int) float64 { return r.plot.Y + (float64(row)+0.5)*r.pitch }

// rowList writes labels down the left of room, and makes each row a hit.
func (s *Scene) rowList(room Rect, rows int, describe func(row int) (name, hover string, bold bool)) rowList {
	t := s.theme
	list := rowList{pitch: min(room.Height/float64(rows), 34)}
	list.every = thinning(list.pitch, t.TextSize+1)
	room.Height = list.pitch * float64(rows)
	var labels []label
	widest := 0.0
	for row := 0; row < rows; row += list.every {
		name, _, bold := describe(row)
		l := label{face: t.face(), color: t.Text, anchor: trailing}
		l.face.Bold = bold
		l.text = l.face.Fit(name, 0.4*room.Width)
		widest = max(widest, l.face.Width(l.text))
		labels = append(labels, l)
	}
	list.plot = room.inset(widest+8, 0, 0, 0)
	for i, l := range labels {
		l.x, l.y = room.X+widest, list.middle(i*list.every)
		s.add(l)
	}
	s.addHits(room, func(_, y float64) (Hit, bool) {
		row := min(int((y-room.Y)/list.pitch), rows-1)
		_, hover, _ := describe(row)
		return Hit{Index: row, Text: hover}, true
	})
	s.Plot = list.plot
	return list
}
