package project

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Lineage is a new run, matched with those that it may take labels from.
type Lineage struct {
	run    *topics.Run
	parent int
	// heirs has Run.Heirs of each of those, by its number.
	heirs map[int][]analysis.Scored
}

// Trace matches a new run with the one on show, and with those whose names still
// wait for an heir. It is the slow part of WithHeir, and belongs on a worker.
func (p Project) Trace(run *topics.Run) Lineage {
	l := Lineage{run: run, heirs: map[int][]analysis.Scored{}}
	if len(p.Results) == 0 {
		return l
	}
	parent := p.Results[p.Current]
	l.parent = parent.Number
	for _, result := range p.Results {
		waiting := slices.ContainsFunc(parent.Heritage.Bequests, func(b topics.Bequest) bool { return b.Run == result.Number && b.Heir < 0 })
		if waiting || result.Number == parent.Number {
			l.heirs[result.Number] = run.Heirs(result.Run)
		}
	}
	return l
}

// WithHeir is WithResult for a traced run, whose topics take the colours, names and notes of those that they match.
func (p Project) WithHeir(l Lineage, asked prepare.Settings) Project {
	return p.WithResult(p.Inherit(l), asked)
}

// Inherit returns a traced run with what it takes over.
func (p Project) Inherit(l Lineage) *topics.Run {
	parent, kept := p.Numbered(l.parent)
	if !kept {
		return l.run
	}
	size := l.run.Topics()
	labels := topics.Labels{
		Title: l.run.Title, Names: make([]string, size), TopicNotes: make([]string, size),
		Colours: inheritedColours(parent.Run, l.heirs[l.parent], size),
	}
	heritage := topics.Heritage{Parent: l.parent}
	for _, offer := range offers(parent) {
		from, kept := p.Numbered(offer.Run)
		heirs := l.heirs[offer.Run]
		if !kept || offer.Topic >= len(heirs) || from.GivenName(offer.Topic)+from.Note(offer.Topic) == "" {
			continue
		}
		heir := heirs[offer.Topic]
		offer.Name, offer.Heir, offer.Likeness = from.Name(offer.Topic), -1, 0
		if heir.Index >= 0 && labels.Names[heir.Index]+labels.TopicNotes[heir.Index] == "" {
			offer.Heir, offer.Likeness = heir.Index, heir.Score
			labels.Names[heir.Index], labels.TopicNotes[heir.Index] = from.GivenName(offer.Topic), from.Note(offer.Topic)
		}
		heritage.Bequests = append(heritage.Bequests, offer)
	}
	return l.run.WithLabels(labels).WithHeritage(heritage)
}

// offers lists the parent's topics, and then the earlier ones that have had no heir, unless the user has given their names again.
func offers(parent Result) []topics.Bequest {
	var all []topics.Bequest
	for k := range parent.Topics() {
		all = append(all, topics.Bequest{Run: parent.Number, Topic: k})
	}
	for _, b := range parent.Heritage.Bequests {
		if b.Heir < 0 && !slices.Contains(parent.Names, b.Name) {
			all = append(all, b)
		}
	}
	return all
}

// inheritedColours gives the topics with no forebear the first colours that are free.
func inheritedColours(parent *topics.Run, heirs []analysis.Scored, size int) []int {
	colours := slices.Repeat([]int{-1}, size)
	taken := map[int]bool{}
	for k, heir := range heirs {
		if heir.Index >= 0 {
			colours[heir.Index], taken[parent.Colour(k)] = parent.Colour(k), true
		}
	}
	free := 0
	for k := range colours {
		if colours[k] >= 0 {
			continue
		}
		for taken[free] {
			free++
		}
		colours[k], taken[free] = free, true
	}
	return colours
}

// Numbered returns the kept run of that number, if there is one.
func (p Project) Numbered(number int) (Result, bool) {
	i := slices.IndexFunc(p.Results, func(r Result) bool { return r.Number == number })
	if i < 0 {
		return Result{}, false
	}
	return p.Results[i], true
}

// WithoutResult drops a run that is not on show.
func (p Project) WithoutResult(number int) Project {
	shown := p.Results[p.Current].Number
	p.Results = slices.DeleteFunc(slices.Clone(p.Results), func(r Result) bool { return r.Number == number && number != shown })
	p.Current = slices.IndexFunc(p.Results, func(r Result) bool { return r.Number == shown })
	return p
}
