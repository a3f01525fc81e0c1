package chart

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

// Word is a word of a [Cloud].
type Word struct {
	Text   string
	Weight float64
	Hover  string // by default the word and its weight
}

// Cloud packs words closely, each about as large in area as its weight. The
// lightest are left out when there is no room to read them; 60 to 100 words fill
// any size. Words of negative weight make a second pole beside the first.
//
// A hit's Index is the word's.
type Cloud struct {
	Title string
	Words []Word
	Ink   Ink
	// Positive and Negative follow the + and − that head two poles.
	Positive, Negative string
	// Note is a line at the foot, such as what size means.
	Note string
}

const (
	mostCloudWords = 150
	smallestWord   = 10
)

// Layout implements [Chart].
func (c Cloud) Layout(width, height float64, theme Theme) *Scene {
	s, room := newScene(width, height, theme, c.Title, min(margin, width/60))
	t := s.theme
	room = s.note(room, c.Note)
	positive, negative := c.ranked()
	poles := []*pole{{room: room, words: positive, color: t.Color(c.Ink)}}
	if len(negative) > 0 {
		poles = c.twoPoles(s, room, positive, negative)
	}
	if poles[0].room.empty() {
		return s
	}
	pack(poles, max(smallestWord, math.Sqrt(room.Width*room.Height)/42))
	for _, p := range poles {
		for _, w := range p.placed {
			word := c.Words[w.index]
			ink := p.color
			if w.relative < 0.42 {
				ink = mix(ink, t.Muted, 0.45)
			}
			s.add(label{text: w.text, x: w.box.centre().X, y: w.box.Y + w.baseline - typeface.Middle*w.face.Size,
				face: w.face, color: ink, anchor: centred})
			s.addHit(w.box, Hit{Index: w.index, Text: cmp.Or(word.Hover, word.Text+"  "+Number(word.Weight))})
		}
	}
	return s
}

// cloudWord is a word with its measurements at size 1.
type cloudWord struct {
	index               int
	text                string
	relative            float64 // its size, as a share of the heaviest word's
	bold                bool
	width, above, below float64
}

// ranked returns each pole's words, heaviest first.
func (c Cloud) ranked() (positive, negative []cloudWord) {
	var order []int
	for i, w := range c.Words {
		if finite(w.Weight) && w.Weight != 0 && strings.TrimSpace(w.Text) != "" {
			order = append(order, i)
		}
	}
	weight := func(i int) float64 { return math.Abs(c.Words[i].Weight) }
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(weight(b), weight(a)) })
	for rank, i := range order[:min(len(order), mostCloudWords)] {
		w := cloudWord{index: i, relative: math.Pow(weight(i)/weight(order[0]), 0.55)}
		w.bold = rank < 10 && w.relative >= 0.5
		face := typeface.Face{Size: 1, Bold: w.bold}
		w.text = face.Fit(c.Words[i].Text, 12)
		w.width = face.Width(w.text)
		w.above, w.below = face.Extent(w.text)
		if c.Words[i].Weight > 0 {
			positive = append(positive, w)
		} else {
			negative = append(negative, w)
		}
	}
	return positive, negative
}

// twoPoles shares the room by the poles' weights, and heads each with its sign.
func (c Cloud) twoPoles(s *Scene, room Rect, positive, negative []cloudWord) []*pole {
	area := func(words []cloudWord) (sum float64) {
		for _, w := range words {
			sum += w.relative * w.relative * w.width
		}
		return sum
	}
	t := s.theme
	split := room.Width * min(max(area(positive)/(area(positive)+area(negative)), 0.35), 0.65)
	poles := []*pole{
		{room: Rect{room.X, room.Y, split - 3, room.Height}, words: positive, color: t.pole(false)},
		{room: room.inset(split+3, 0, 0, 0), words: negative, color: t.pole(true)},
	}
	s.add(block{poles[1].room, faded(poles[1].color, 0.09)})
	for i, heading := range []string{"+ " + c.Positive, "− " + c.Negative} {
		p := poles[i]
		s.add(label{text: t.boldFace().Fit(strings.TrimSpace(heading), p.room.Width), x: p.room.centre().X, y: room.Y + t.lineHeight()/2,
			face: t.boldFace(), color: p.color, anchor: centred},
			horizontalRule(p.room.X, p.room.right(), room.Y+t.lineHeight()+1, p.color))
		p.room = p.room.inset(0, t.lineHeight()+3, 0, 0)
	}
	return poles
}

// pole is one heap of words.
type pole struct {
	room   Rect
	color  color.NRGBA
	words  []cloudWord
	placed []placedWord // ordered by left edge
}

type placedWord struct {
	cloudWord
	face     typeface.Face
	box      Rect
	baseline float64 // below the top of the box
}

func (w cloudWord) sized(size float64) placedWord {
	across, down := 1.2+0.1*size, 0.9+0.035*size
	return placedWord{w, typeface.Face{Size: size, Bold: w.bold},
		Rect{0, 0, w.width*size + 2*across, (w.above+w.below)*size + 2*down}, w.above*size + down}
}

// pack finds, by bisection, the largest size of the heaviest word at which every pole fits.
func pack(poles []*pole, smallest float64) {
	low, high := smallest, max(smallest, poles[0].room.Height/3)
	for _, p := range poles {
		// Keep as many words as leave room for the heavy ones to stand out.
		free := 0.33 * p.room.Width * p.room.Height
		for i, w := range p.words {
			box := w.sized(smallest).box
			if free -= box.Width * box.Height; free < 0 && i > 0 {
				p.words = p.words[:i]
				break
			}
		}
	}
	for range 6 {
		size := math.Sqrt(low * high)
		if slices.ContainsFunc(poles, func(p *pole) bool { return !p.arrange(size, smallest, true) }) {
			high = size
		} else {
			low = size
		}
	}
	for _, p := range poles {
		p.arrange(low, smallest, false)
	}
}

// arrange places the words, heaviest first. If strict it gives up at the first
// that finds no place; otherwise it leaves that one out.
func (p *pole) arrange(largest, smallest float64, strict bool) bool {
	p.placed = p.placed[:0]
	for _, word := range p.words {
		w := word.sized(max(smallest, math.Floor(2*largest*word.relative)/2))
		if w.box.Width > p.room.Width && w.face.Size == smallest {
			// A word too long at any size must not shrink the others.
			w.text = w.face.Fit(w.text, p.room.Width-(w.box.Width-w.width*smallest))
			w.box.Width = p.room.Width
		}
		if !p.place(&w.box) {
			if strict {
				return false
			}
			continue
		}
		at, _ := slices.BinarySearchFunc(p.placed, w.box.X, func(other placedWord, x float64) int { return cmp.Compare(other.box.X, x) })
		p.placed = slices.Insert(p.placed, at, w)
	}
	return true
}

// place moves box to the free position nearest the centre. That position is
// level with the centre or touches a placed word above or below, so only those
// heights are tried, each by one sweep through the gaps from left to right.
func (p *pole) place(box *Rect) bool {
	const slack = 1e-6
	room, centre := p.room, p.room.centre()
	ideal := point{X: centre.X - box.Width/2, Y: centre.Y - box.Height/2}
	// The squared distance, where 1 is the inscribed ellipse; corners stay empty.
	best, found := 0.95, false
	try := func(y float64) {
		dy := (y - ideal.Y) / (room.Height / 2)
		if dy*dy >= best || y < room.Y || y+box.Height > room.bottom() {
			return
		}
		gap := func(left, right float64) {
			if right-left < box.Width-slack {
				return
			}
			x := max(min(ideal.X, right-box.Width), left)
			dx := (x - ideal.X) / (room.Width / 2)
			if cost := dx*dx + dy*dy; cost < best-slack {
				best, found, box.X, box.Y = cost, true, x, y
			}
		}
		left := room.X
		for i := range p.placed {
			if other := &p.placed[i].box; other.Y < y+box.Height-slack && other.Y+other.Height > y+slack {
				gap(left, other.X)
				left = max(left, other.X+other.Width)
			}
		}
		gap(left, room.right())
	}
	try(ideal.Y)
	for i := range p.placed {
		try(p.placed[i].box.Y - box.Height)
		try(p.placed[i].box.bottom())
	}
	return found
}
