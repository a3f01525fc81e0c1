package chart

import "slices"

// Interval is an estimate with its range, for [Intervals].
type Interval struct {
	Label            string
	Value, Low, High float64
	Significant      bool
	Ink              Ink
}

// Intervals shows differences about zero, each with its interval. Significant
// ones have a solid mark and a bold label; the others are hollow and pale.
//
// A hit's Index is the interval's.
type Intervals struct {
	Title     string
	Intervals []Interval
	Axis      Axis
	// Below and Above say what the two sides of zero mean.
	Below, Above string
	// Significant and NotSignificant name the two marks in the legend.
	Significant, NotSignificant string
}

// NaturalHeight returns the height at which every interval has its label.
func (v Intervals) NaturalHeight() float64 {
	return listHeight(barRow+lineRow*float64(len(v.Intervals)), v.Title, true, v.Significant != "")
}

// Layout implements [Chart].
func (v Intervals) Layout(width, height float64, theme Theme) *Scene {
	s, room := newScene(width, height, theme, v.Title, margin)
	t := s.theme
	names := slices.DeleteFunc([]string{v.Significant, v.NotSignificant}, func(name string) bool { return name == "" })
	room = s.legend(room, names, func(i int, at point) []shape {
		return intervalMark(t, Interval{Significant: names[i] == v.Significant, Ink: Grey}, at, at.X-8, at.X+8, 4)
	})
	room.Height -= t.axisHeight(v.Axis)
	if v.Below != "" || v.Above != "" {
		room = room.inset(0, t.lineHeight()+4, 0, 0)
	}
	if len(v.Intervals) == 0 || room.empty() {
		return s
	}
	list := s.rowList(room, len(v.Intervals), func(row int) (string, string, bool) {
		each, format := v.Intervals[row], v.Axis.format
		value := format(each.Value)
		if finite(each.Low) || finite(each.High) {
			value += "  [" + format(each.Low) + ", " + format(each.High) + "]"
		}
		return each.Label, hoverText(each.Label, value), each.Significant
	})
	data := extent{any: true}
	for _, each := range v.Intervals {
		data.include(each.Value, each.Low, each.High, -each.Value, -each.Low, -each.High)
	}
	if data.high == 0 {
		data.include(-1, 1)
	}
	plot := list.plot
	x := v.Axis.scale(data, plot.Width/70, true)
	x.from, x.to = plot.X+6, plot.right()-12
	for _, tick := range x.ticks {
		s.add(verticalRule(x.at(tick), plot.Y, plot.bottom(), t.Rule))
	}
	s.add(verticalRule(x.at(0), plot.Y, plot.bottom(), t.Muted))
	s.xAxis(plot, v.Axis, x)
	side := label{y: plot.Y - t.lineHeight()/2 - 4, face: t.face(), color: t.Muted}
	if v.Below != "" {
		side.text, side.x, side.anchor = side.face.Fit("← "+v.Below, plot.Width/2-8), x.at(0)-8, trailing
		s.add(side)
	}
	if v.Above != "" {
		side.text, side.x, side.anchor = side.face.Fit(v.Above, plot.Width/2-24)+" →", x.at(0)+8, leading
		s.add(side)
	}
	for row, each := range v.Intervals {
		if !finite(each.Value) {
			continue
		}
		span := extent{}
		span.include(each.Value, each.Low, each.High)
		s.add(intervalMark(t, each, point{X: x.at(each.Value), Y: list.middle(row)}, x.at(span.low), x.at(span.high), min(4.5, list.pitch/2))...)
	}
	return s
}

func intervalMark(t Theme, each Interval, at point, left, right, radius float64) []shape {
	ink, path := t.Color(each.Ink), []point{{X: left, Y: at.Y}, {X: right, Y: at.Y}}
	if each.Significant {
		return []shape{stroke{path: path, width: 2.5, color: ink}, disc{at, radius, 0, ink}}
	}
	ink = mix(ink, t.Background, 0.3)
	return []shape{stroke{path: path, width: 1.2, color: ink}, disc{at, radius * 0.9, 0, ink}, disc{at, radius * 0.6, 0, t.Background}}
}
