package chart

import "strconv"

// Key is an entry of a legend.
type Key struct {
	Name string
	Ink  Ink
}

// legend draws names in up to three rows at the foot of room, each after its
// mark, and returns the room above. Names that find no place are counted.
func (s *Scene) legend(room Rect, names []string, mark func(i int, centre point) []shape) Rect {
	if len(names) == 0 {
		return room
	}
	const markWidth, gap = 24, 12
	t, face := s.theme, s.theme.face()
	rowHeight, mostRows := t.lineHeight()+2, min(3, max(1, int(room.Height/100)))
	var entries []label
	x, row := 0.0, 0
	for i, name := range names {
		name = face.Fit(name, max(room.Width/3, min(room.Width-markWidth-40, 160)))
		width, limit := markWidth+face.Width(name), room.Width
		if row == mostRows-1 && i < len(names)-1 {
			limit -= 40 // for the count
		}
		if x > 0 && x+width > limit {
			if row == mostRows-1 {
				s.add(label{text: "+" + strconv.Itoa(len(names)-i), x: room.X + x, y: room.bottom() - rowHeight/2, face: face, color: t.Muted})
				break
			}
			x, row = 0, row+1
		}
		entries = append(entries, label{text: name, x: room.X + x + markWidth, y: (float64(row) + 0.5) * rowHeight, face: face, color: t.Text})
		x += width + gap
	}
	height := float64(row+1) * rowHeight
	for i, entry := range entries {
		entry.y += room.bottom() - height
		s.add(mark(i, point{X: entry.x - markWidth/2 - 1, Y: entry.y})...)
		s.add(entry)
	}
	return room.inset(0, 0, 0, height+4)
}

// keyLegend draws a legend of coloured squares.
func (s *Scene) keyLegend(room Rect, keys []Key) Rect {
	return s.legend(room, keyNames(keys), func(i int, at point) []shape {
		return []shape{block{Rect{at.X - 3, at.Y - 5, 10, 10}, s.theme.Color(keys[i].Ink)}}
	})
}

func keyNames(keys []Key) []string {
	names := make([]string, len(keys))
	for i, key := range keys {
		names[i] = key.Name
	}
	return names
}

// note writes a line at the foot of room, and returns the room above.
func (s *Scene) note(room Rect, text string) Rect {
	if text == "" {
		return room
	}
	t := s.theme
	s.add(label{text: t.smallFace().Fit(text, room.Width), x: room.X, y: room.bottom() - t.lineHeight()/2, face: t.smallFace(), color: t.Muted})
	return room.inset(0, 0, 0, t.lineHeight()+2)
}
