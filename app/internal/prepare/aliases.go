package prepare

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// Alias is a name that was merged with a person's, or is proposed for them, with the reason.
type Alias struct {
	// Name is spelt as a Choice needs it, with its chapters if it has any.
	Name, Bearer string
	// Title is set for a bare form of address, which is an ordinary word until it is accepted.
	Merged, Title bool
	// Mentions is how many it moves to the bearer.
	Mentions int
	Ground   Ground
	// Shown is the sentence that suggests it. It is empty in a project of release 0.1.0.
	Shown text.Hit
}

// Ground is a kind of evidence for an alias.
type Ground string

// The grounds that the lexicon does not give.
const (
	byHeading  Ground = "heading"
	unrecorded Ground = "unrecorded"
)

var grounds = map[lexicon.Ground]Ground{
	lexicon.BySpelling: "spelling", lexicon.ByIntroduction: "introduction", lexicon.ByTitle: "title", lexicon.ByPetName: "pet name",
	lexicon.ByEpithet: "epithet", lexicon.ByReply: "reply", lexicon.BySelfReference: "self-reference", lexicon.ByCompany: "company",
}

// Label says what the evidence is.
func (g Ground) Label() locale.Message {
	return map[Ground]locale.Message{
		grounds[lexicon.BySpelling]:      locale.M("One name is part of the other"),
		grounds[lexicon.ByIntroduction]:  locale.M("The text gives someone this name"),
		grounds[lexicon.ByTitle]:         locale.M("A title with part of the name"),
		grounds[lexicon.ByPetName]:       locale.M("A familiar form of the name"),
		grounds[lexicon.ByEpithet]:       locale.M("It stands before the name"),
		grounds[lexicon.ByReply]:         locale.M("Called by one, answers as the other"),
		grounds[lexicon.BySelfReference]: locale.M("What the speaker calls themself"),
		grounds[lexicon.ByCompany]:       locale.M("Same scenes, seldom side by side"),
		byHeading:                        locale.M("Named in a heading, not in its chapter"),
		unrecorded:                       locale.M("The names are alike"),
	}[g]
}

// Aliases returns the proposed aliases, best first, and then the merged ones,
// largest first. They do not change with the user's choices: a Judge says how each stands.
func (p *Prepared) Aliases() []Alias {
	type ranked struct {
		Alias
		rank int
	}
	var all []ranked
	for v, volume := range p.Volumes {
		chapters := p.chaptersOf(v)
		for rank, alias := range append(p.aliasesOf(volume, chapters), p.aliasesByHeadings(volume, chapters)...) {
			if alias.Merged {
				rank = math.MaxInt - max(0, alias.Mentions)
			}
			all = append(all, ranked{alias, rank})
		}
	}
	slices.SortStableFunc(all, func(a, b ranked) int {
		return cmp.Compare(a.rank, b.rank)
	})
	var aliases []Alias
	seen := map[[2]string]bool{}
	for _, a := range all {
		pair := pairOf(a.Name, a.Bearer)
		if !seen[pair] {
			seen[pair], aliases = true, append(aliases, a.Alias)
		}
	}
	return aliases
}

func pairOf(a, b string) [2]string { return [2]string{min(a, b), max(a, b)} }

// chaptersOf returns the chapter of each of a volume's texts.
func (p *Prepared) chaptersOf(volume int) (chapters []int) {
	for i, c := range p.Chapters {
		if c.Volume == volume {
			chapters = append(chapters, i)
		}
	}
	return chapters
}

// aliasesOf returns a volume's aliases, the proposed ones first.
func (p *Prepared) aliasesOf(v *lexicon.Volume, chapters []int) []Alias {
	var proposed, merged []Alias
	for _, found := range v.Aliases {
		if !p.isSound(found, chapters) {
			continue
		}
		alias := Alias{Name: found.Name, Bearer: found.Bearer, Merged: found.Merged, Title: found.Title, Mentions: found.Mentions, Ground: cmp.Or(grounds[found.Ground], unrecorded)}
		start := p.Settings.startOf(p.Section(chapters[found.Text]))
		alias.Shown = p.hitIn(chapters[found.Text], start+found.Start, start+found.End)
		if found.EndText > 0 {
			alias.Name = InChapters(found.Name, p.spanOf(chapters[found.FirstText:found.EndText]))
		} else if found.Title && len(p.Volumes) > 1 {
			alias.Name = InChapters(found.Name, p.spanOf(chapters))
		}
		if found.Merged {
			merged = append(merged, alias)
		} else {
			proposed = append(proposed, alias)
		}
	}
	for i := 0; i < len(v.People) && len(v.Aliases) == 0; i++ {
		for _, name := range v.People[i].Proposed {
			proposed = append(proposed, Alias{Name: name, Bearer: v.People[i].Names[0], Mentions: p.countOf(name), Ground: unrecorded})
		}
	}
	return append(proposed, merged...)
}

// isSound reports whether an alias, which may come from a damaged project, lies within its volume.
func (p *Prepared) isSound(a lexicon.Alias, chapters []int) bool {
	if a.Text < 0 || a.Text >= len(chapters) {
		return false
	}
	section := p.Section(chapters[a.Text])
	return slices.IsSorted([]int{0, a.Start, a.End, section.End - p.Settings.startOf(section)}) &&
		slices.IsSorted([]int{0, a.FirstText, a.EndText, len(chapters)})
}

func (p *Prepared) countOf(name string) (count int) {
	for _, e := range p.WithKey(p.Key(name)) {
		if p.Entries[e].Kind == lexicon.Name {
			count += p.Entries[e].Count
		}
	}
	return count
}

// hitIn returns some bytes of a chapter's book, with the passage that they begin in.
func (p *Prepared) hitIn(chapter, start, end int) text.Hit {
	c := p.Chapters[chapter]
	for passage := c.FirstPassage; passage < c.EndPassage; passage++ {
		if p.Passages[passage].End > start {
			return text.Hit{Passage: passage, Start: start, End: end}
		}
	}
	return text.Hit{}
}

// spanOf writes a run of chapters as Text.ParseGroup reads them.
func (p *Prepared) spanOf(chapters []int) string {
	var terms []string
	for len(chapters) > 0 {
		book, first, last := p.Chapters[chapters[0]].Book, 0, 0
		for ; len(chapters) > 0 && p.Chapters[chapters[0]].Book == book; chapters = chapters[1:] {
			number := p.ChapterNumber(chapters[0])
			first, last = cmp.Or(first, number), max(last, number)
		}
		term := strconv.Itoa(first)
		if last > first {
			term += "-" + strconv.Itoa(last)
		}
		if len(p.Books) > 1 {
			term = p.Books[book].Title + " " + term
		}
		terms = append(terms, term)
	}
	return strings.Join(terms, ", ")
}

// Sentence returns the words that suggest an alias, or "".
func (p *Prepared) Sentence(alias Alias) string {
	return p.BookOf(alias.Shown.Passage).Text[alias.Shown.Start:alias.Shown.End]
}
