package chart

import (
	"cmp"
	"math"
	"slices"
)

// Bar is one bar of [Bars].
type Bar struct {
	Label string
	Value float64
	Ink   Ink
	Hover string // by default the label and the value
}

// Bars is a list of horizontal bars, each with its label and value. Negative
// bars run left from zero, and are paler.
//
// A hit's Index is the bar's.
type Bars struct {
	Title string
	Bars  []Bar
	// Axis is drawn only if it has a label, since every bar shows its value.
	Axis   Axis
	Legend []Key
}

// NaturalHeight returns the height at which every bar has its label.
func (b Bars) NaturalHeight() float64 {
	return listHeight(len(b.Bars), b.Title, b.Axis.Label != "", len(b.Legend) > 0)
}

// listHeight is the height of a chart with a line for each of its rows.
func listHeight(rows int, title string, axis, legend bool) float64 {
	t := Light()
	height := 2*margin + 20*float64(rows)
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

// Layout implements [Chart].
func (b Bars) Layout(width, height float64, theme Theme) *Scene {
	s, room := newScene(width, height, theme, b.Title, margin)
	t, face := s.theme, s.theme.smallFace()
	room = s.keyLegend(room, b.Legend)
	if b.Axis.Label != "" {
		room.Height -= t.axisHeight(b.Axis)
	}
	if len(b.Bars) == 0 || room.empty() {
		return s
	}
	list := s.rowList(room, len(b.Bars), func(row int) (string, string, bool) {
		bar := b.Bars[row]
		return bar.Label, cmp.Or(bar.Hover, bar.Label+"  "+b.Axis.format(bar.Value)), false
	})
	data, valueWidth := extent{any: true}, 0.0
	for _, bar := range b.Bars {
		data.include(bar.Value)
		valueWidth = max(valueWidth, face.Width(b.Axis.format(bar.Value))+5)
	}
	plot := list.plot
	x := b.Axis.scale(data, plot.Width/90, false)
	x.from, x.to = plot.X, max(plot.right()-valueWidth, plot.X+1)
	if b.Axis.Label != "" {
		s.xAxis(plot, b.Axis, x)
	}
	thickness := min(0.68*list.pitch, 20)
	for row, bar := range b.Bars {
		zero, end := x.at(0), x.at(0)
		if finite(bar.Value) {
			end = x.at(bar.Value)
		}
		ink := t.Color(bar.Ink)
		if bar.Value < 0 {
			ink = mix(ink, t.Background, 0.5)
		}
		s.add(block{Rect{min(zero, end), list.middle(row) - thickness/2, math.Abs(end - zero), thickness}, ink})
		if list.every == 1 {
			s.add(label{text: b.Axis.format(bar.Value), x: max(zero, end) + 5, y: list.middle(row), face: face, color: t.Muted})
		}
	}
	if data.low < 0 {
		s.add(verticalRule(x.at(0), plot.Y, plot.bottom(), t.Muted))
	}
	return s
}

// Interval is an estimate with its range, for [Intervals].
type Interval struct {
	Label            string
	Value, Low, High float64
	Significant      bool
	Ink              Ink
	Hover            string // by default the label, the value and the range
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
	return listHeight(len(v.Intervals)+1, v.Title, true, v.Significant != "")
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
		return each.Label, cmp.Or(each.Hover, hoverText(each.Label,
			format(each.Value)+"  ["+format(each.Low)+", "+format(each.High)+"]")), each.Significant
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
