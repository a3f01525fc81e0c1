package topics

import (
	"slices"
	"strings"
)

// Labels are what the user has said of a run and its topics. Each list is empty, or has one for every topic.
type Labels struct {
	// Title is the run's name.
	Title string
	// Names and TopicNotes are empty where the user gave none.
	Names, TopicNotes []string
	// Colours index the palette. Without them, a topic's colour is its number's.
	Colours []int
}

// Equal reports whether two sets of labels say the same.
func (l Labels) Equal(other Labels) bool {
	return l.Title == other.Title && slices.Equal(l.Names, other.Names) &&
		slices.Equal(l.TopicNotes, other.TopicNotes) && slices.Equal(l.Colours, other.Colours)
}

// HoldsUsersWords reports whether the user has named the run, or named or annotated a topic.
func (l Labels) HoldsUsersWords() bool {
	return l.Title != "" || slices.ContainsFunc(slices.Concat(l.Names, l.TopicNotes), func(words string) bool { return words != "" })
}

func (l Labels) labelsFit(topics int) bool {
	sized := func(n int) bool { return n == 0 || n == topics }
	return sized(len(l.Names)) && sized(len(l.TopicNotes)) && sized(len(l.Colours)) &&
		!slices.ContainsFunc(l.Colours, func(colour int) bool { return colour < 0 || colour > mostColours })
}

// mostColours is beyond any that a run can be given.
const mostColours = 1 << 16

// GivenName returns the user's name for topic k, if there is one.
func (l Labels) GivenName(k int) string {
	if len(l.Names) == 0 {
		return ""
	}
	return l.Names[k]
}

// Note returns the user's note on topic k, if there is one.
func (l Labels) Note(k int) string {
	if len(l.TopicNotes) == 0 {
		return ""
	}
	return l.TopicNotes[k]
}

// Colour returns topic k's place in the palette.
func (l Labels) Colour(k int) int {
	if len(l.Colours) == 0 {
		return k
	}
	return l.Colours[k]
}

// WithLabels replaces all the labels by others of the same fit.
func (r *Run) WithLabels(labels Labels) *Run { return r.with(func(n *Notes) { n.Labels = labels }) }

// WithTitle names the run.
func (r *Run) WithTitle(title string) *Run {
	return r.with(func(n *Notes) { n.Title = strings.Join(strings.Fields(title), " ") })
}

// WithNote sets the note on topic k.
func (r *Run) WithNote(k int, note string) *Run {
	return r.with(func(n *Notes) {
		n.TopicNotes = make([]string, r.Topics())
		copy(n.TopicNotes, r.TopicNotes)
		n.TopicNotes[k] = strings.TrimSpace(note)
	})
}

// WithColour gives topic k a colour. A topic that had it takes k's in exchange.
func (r *Run) WithColour(k, colour int) *Run {
	return r.with(func(n *Notes) {
		n.Colours = make([]int, r.Topics())
		for other := range n.Colours {
			n.Colours[other] = r.Colour(other)
			if r.Colour(other) == colour {
				n.Colours[other] = r.Colour(k)
			}
		}
		n.Colours[k] = colour
	})
}
