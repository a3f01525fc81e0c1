package chart

import "math"

// seat is a node's place in the scene, with its label below it.
type seat struct {
	centre point
	// reach is the radius that space is kept for.
	radius, reach float64
	label         label
	halfWidth     float64
	pinned        bool
}

func (p seat) placedLabel() label {
	name := p.label
	name.x, name.y = p.centre.X, p.centre.Y+p.radius+1.5+0.6*name.face.Size
	return name
}

// box holds the node and its label.
func (p seat) box() Rect {
	return Rect{p.centre.X - p.halfWidth, p.centre.Y - p.reach, 2 * p.halfWidth, 2*p.reach + 1.5 + 1.2*p.label.face.Size}
}

// seat gives each node its size and place within a room.
func (c Network) seat(t Theme, room Rect) []seat {
	const smallest, crowd = 3.5, 45
	most, total := 0.0, 0.0
	for _, node := range c.Nodes {
		most, total = max(most, node.room()), total+node.room()
	}
	// Nodes together cover a twenty-fifth of the room at most.
	largest := min(math.Sqrt(room.Width*room.Height/25/math.Pi*most/max(total, 1e-9)), min(room.Width, room.Height)/16)
	radius := func(size float64) float64 { return max(smallest, largest*math.Sqrt(orZero(size)/max(most, 1e-9))) }
	face := t.face()
	if len(c.Nodes) > crowd {
		face = t.smallFace()
	}
	seats := make([]seat, len(c.Nodes))
	for i, node := range c.Nodes {
		name := label{text: face.Fit(node.Label, 11*face.Size), face: face, color: t.Text, anchor: centred}
		if !(node.Size > 0) {
			name.color = t.Muted
		}
		at := seat{radius: radius(node.Size), reach: radius(node.room()) + 2, label: name, pinned: node.Pinned}
		at.halfWidth = max(at.reach, face.Width(name.text)/2)
		at.centre = point{X: room.X + min(orZero(node.X), 1)*room.Width, Y: room.Y + min(orZero(node.Y), 1)*room.Height}
		seats[i] = at
	}
	spreadApart(seats, room)
	return seats
}

// spreadApart moves seats until none overlaps another or leaves the room, or it has tried long enough.
func spreadApart(seats []seat, room Rect) {
	const mostRounds = 300
	for i := range seats {
		seats[i].keepWithin(room)
	}
	for range mostRounds {
		moved := false
		for i := range seats {
			for j := range i {
				moved = part(&seats[j], &seats[i]) || moved
			}
		}
		for i := range seats {
			seats[i].keepWithin(room)
		}
		if !moved {
			return
		}
	}
}

// part pushes two seats out of each other by the shorter way, and reports whether it had to.
func part(a, b *seat) bool {
	const gap = 2
	first, second := a.box().grown(gap), b.box().grown(gap)
	if !first.overlaps(second) || a.pinned && b.pinned {
		return false
	}
	apart := point{X: second.centre().X - first.centre().X, Y: second.centre().Y - first.centre().Y}
	across := (first.Width+second.Width)/2 - math.Abs(apart.X) + 0.5
	down := (first.Height+second.Height)/2 - math.Abs(apart.Y) + 0.5
	// A little of the other way frees seats that stand in a row against an edge.
	push := point{X: math.Copysign(across, apart.X), Y: math.Copysign(0.5, apart.Y)}
	if down < across {
		push = point{X: math.Copysign(0.5, apart.X), Y: math.Copysign(down, apart.Y)}
	}
	share := 0.5
	if a.pinned {
		share = 0
	} else if b.pinned {
		share = 1
	}
	a.centre.X, a.centre.Y = a.centre.X-share*push.X, a.centre.Y-share*push.Y
	b.centre.X, b.centre.Y = b.centre.X+(1-share)*push.X, b.centre.Y+(1-share)*push.Y
	return true
}

func (p *seat) keepWithin(room Rect) {
	box := p.box()
	p.centre.X += max(0, room.X-box.X) - max(0, box.right()-room.right())
	p.centre.Y += max(0, room.Y-box.Y) - max(0, box.bottom()-room.bottom())
}
