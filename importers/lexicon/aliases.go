package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/lexicon/internal/alias"
)

// Alias is the reason why a name was, or might be, taken for another person's.
type Alias struct {
	// Name brings with it the names that earlier aliases joined to it.
	Name, Bearer string
	// Merged is set if they are one Person. Otherwise it is only proposed.
	Merged bool
	// Title is set if Name is an ordinary word, such as 老太太. It holds in
	// texts FirstText to EndText, or in all if EndText is 0.
	Title              bool
	FirstText, EndText int
	// Mentions is how many it moves to the bearer.
	Mentions int
	Ground   Ground
	// Bytes Start to End of text Text suggest it.
	Text, Start, End int
}

// Ground is a kind of reason to take two names for one person's.
type Ground uint8

// The grounds.
const (
	// BySpelling: one name is a part of the other, as 黛玉 is of 林黛玉.
	BySpelling = Ground(alias.Spelling)
	// ByIntroduction: the text says so, with a word such as 字 or 又名.
	ByIntroduction = Ground(alias.Introduction)
	// ByTitle: a title is joined to a part of the bearer's name, as in 高太尉.
	ByTitle = Ground(alias.Titled)
	// ByPetName: one is a familiar form of the other, as Lizzy is of Elizabeth.
	ByPetName = Ground(alias.PetName)
	// ByEpithet: one stands before the other, as in 黑旋风李逵.
	ByEpithet = Ground(alias.Epithet)
	// ByReply: someone who is called by one name answers under the other.
	ByReply = Ground(alias.Reply)
	// BySelfReference: the bearer of one calls himself by the other.
	BySelfReference = Ground(alias.SelfReference)
	// ByCompany: they are in the same scenes, and do not meet as two people.
	ByCompany = Ground(alias.Company)
)

func (r *roster) aliases(d *draft, links []alias.Link) []Alias {
	const longest = 400 // bytes between two mentions that are shown together
	var aliases []Alias
	for _, link := range links {
		a, b := r.Mentions[link.Shown[0]], r.Mentions[link.Shown[1]]
		if max(a.Start-b.End, b.Start-a.End) > longest {
			b = a
		}
		start, end := d.sentences(int(a.Text), int(min(a.Start, b.Start)), int(max(a.End, b.End)))
		aliases = append(aliases, Alias{
			Name: r.Names[link.Name].Spelling, Bearer: r.Names[link.Bearer].Spelling, Merged: link.Merged,
			Title: r.Names[link.Name].Use == alias.Title, FirstText: int(link.FirstText), EndText: int(link.EndText),
			Mentions: link.Mentions, Ground: Ground(link.Evidence), Text: int(a.Text), Start: start, End: end,
		})
	}
	return aliases
}

// sentences widens a stretch of a text to whole sentences or, where those are long, to whole clauses.
func (d *draft) sentences(source, start, end int) (int, int) {
	const reach = 120 // bytes
	i, _ := slices.BinarySearchFunc(d.pieces, start, func(p piece, start int) int {
		return cmp.Or(p.source-source, p.offset+len(p.text)-1-start)
	})
	p := d.pieces[i]
	start, end = start-p.offset, min(end-p.offset, len(p.text))
	before, after := p.text[max(0, start-reach):start], p.text[end:min(len(p.text), end+reach)]
	return p.offset + start - len(openingOf(before, len(before) == start)), p.offset + end + len(closingOf(after))
}

const sentenceEnds, clauseEnds, closingMarks = "\n。！？.!?", "，；,; ", "”’」』\"'"

// titleStops hides the full stops that end no sentence, and moves no offset.
var titleStops = strings.NewReplacer("Mr.", "Mr_", "Mrs.", "Mrs_", "Dr.", "Dr_", "St.", "St_")

// openingOf returns the part of a text that belongs to the sentence after it. whole says that nothing precedes the text.
func openingOf(text string, whole bool) string {
	i := strings.LastIndexAny(titleStops.Replace(text), sentenceEnds)
	if i >= 0 {
		return strings.TrimLeft(text[i:], sentenceEnds+closingMarks+" 　")
	}
	if whole {
		return text
	}
	i = strings.IndexAny(text, clauseEnds)
	if i >= 0 {
		return strings.TrimLeft(text[i:], clauseEnds)
	}
	return ""
}

// closingOf returns the part of a text that ends the sentence before it.
func closingOf(text string) string {
	i := strings.IndexAny(titleStops.Replace(text), sentenceEnds)
	if i >= 0 {
		rest := strings.TrimLeft(text[i:], sentenceEnds[1:]+closingMarks)
		return text[:len(text)-len(rest)]
	}
	return text[:max(0, strings.LastIndexAny(text, clauseEnds))]
}

// listProposals gives each person the names that are proposed for them, best first.
func (v *Volume) listProposals() {
	personOf := map[string]*Person{}
	for i := range v.People {
		for _, name := range v.People[i].Names {
			personOf[name] = &v.People[i]
		}
	}
	for _, a := range v.Aliases {
		person := personOf[a.Bearer]
		if person != nil && !a.Merged && !a.Title {
			person.Proposed = append(person.Proposed, a.Name)
		}
	}
}
