package prepare

import (
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Decision is whether the models see one of the text's entries, and why.
type Decision struct {
	// ID indexes Prepared.Vocabulary, or is -1 for a word that is left out.
	ID     int
	Reason Reason
	// List indexes Prepared.Lists when the Reason is Listed.
	List int
	// Spread is the passages that hold the word over the number that chance would
	// give: near 1 for a word that falls anywhere, and low for one that comes in bursts.
	Spread float64
}

// In reports whether the models see the word.
func (d Decision) In() bool { return d.ID >= 0 }

// Reason says why a word is in or out.
type Reason uint8

// The reasons. Projects store them, so new ones go at the end.
const (
	// Content, Kept and MergedName are in.
	Content Reason = iota
	Kept
	MergedName
	// Stopped is the user's choice, and Listed a stop list's.
	Stopped
	Listed
	NameSetAside
	Address
	// PartOfSpeech is outside the filter.
	PartOfSpeech
	Filler
	// Fragment is a single character that carries no theme.
	Fragment
	Rare
	// LayerLeftOut is a word found only in layers that are left out.
	LayerLeftOut
	PlaceSetAside
)

func (r Reason) in() bool { return r <= MergedName }

// Label names the reason in a word or two, for a column or a filter.
func (r Reason) Label() locale.Message {
	return [...]locale.Message{
		Content:       locale.M("Content word"),
		Kept:          locale.M("Kept by you"),
		MergedName:    locale.M("Counted as one person"),
		Stopped:       locale.M("Stopped by you"),
		Listed:        locale.M("In a stop list"),
		NameSetAside:  locale.M("Personal name"),
		Address:       locale.M("Form of address"),
		PartOfSpeech:  locale.M("Other part of speech"),
		Filler:        locale.M("Narrative filler"),
		Fragment:      locale.M("Stray character"),
		Rare:          locale.M("Too rare"),
		LayerLeftOut:  locale.M("In a layer left out"),
		PlaceSetAside: locale.M("Place name"),
	}[r]
}

// Why says in a sentence why an entry is in or out.
func (p *Prepared) Why(entry int) locale.Message {
	decision := p.Decisions[entry]
	switch decision.Reason {
	case Kept:
		return locale.M("In: you chose to keep it.")
	case MergedName:
		return locale.M("In: it is counted as %s.", p.Vocabulary[decision.ID])
	case Stopped:
		return locale.M("Out: you stopped it.")
	case Listed:
		return locale.M("Out: it is in %s.", p.Lists[decision.List].Label())
	case NameSetAside, PlaceSetAside:
		return locale.M("Out: it is a name, and names are set aside so that topics show themes.")
	case Address:
		return locale.M("Out: it is a form of address, which stands for a person.")
	case PartOfSpeech:
		return locale.M("Out: its part of speech (%s) is not among those chosen.", text.ClassLabel(p.Entries[entry].Class))
	case Filler:
		return locale.M("Out: it is spread through the text almost as evenly as chance would spread it, so it marks no theme.")
	case Fragment:
		return locale.M("Out: it is a single character that marks no theme by itself.")
	case Rare:
		return locale.M("Out: it is found in fewer than %d documents.", p.Settings.MinDocs)
	case LayerLeftOut:
		return locale.M("Out: it is found only in layers of the text that are left out.")
	default:
		return locale.M("In: no list or rule removes it.")
	}
}
