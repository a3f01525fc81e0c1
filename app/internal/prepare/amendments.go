package prepare

import (
	"maps"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// wholeWords returns the user's dictionary, and the names that they gave which
// are not words of the volumes already. Marking a word as a name cuts nothing again.
func (p *Prepared) wholeWords(volumes []*lexicon.Volume) []lexicon.WholeWord {
	s := p.Settings
	var whole []lexicon.WholeWord
	for _, entry := range s.Dictionary {
		whole = append(whole, lexicon.WholeWord{Word: entry.Word, Class: segment.ClassOfTag(strings.ToLower(entry.Tag))})
	}
	missing := p.keySet(s.Choices.names())
	for _, name := range s.localNames() {
		delete(missing, p.Key(name))
	}
	for _, v := range volumes {
		for i := 0; i < len(v.Forms) && len(missing) > 0; i++ {
			if v.Forms[i].Kind != lexicon.NewWord || !s.NoNewWords {
				delete(missing, p.Lowered(v.Forms[i].Word))
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(missing)) {
		whole = append(whole, lexicon.WholeWord{Word: name, Class: segment.Person})
	}
	return whole
}

// amendments returns the settings that change how one volume is cut.
func (p *Prepared) amendments(v *lexicon.Volume, whole []lexicon.WholeWord) lexicon.Amendments {
	s := p.Settings
	if s.Segmented {
		return lexicon.Amendments{}
	}
	a := lexicon.Amendments{Whole: whole, AllApart: s.NoNewWords}
	listed := p.listedKeys()
	a.Names = p.listedNamesMissing(v)
	if rejected := p.keySet(s.Choices.Words(RejectWord)); len(rejected) > 0 {
		for _, form := range v.Forms {
			if key := p.Lowered(form.Word); form.Kind != lexicon.Ordinary && rejected[key] && !listed[key] {
				a.Apart = append(a.Apart, form.Word)
			}
		}
	}
	return a
}

// amendsAlike reports whether two settings agree in all that wholeWords and amendments read.
func (s Settings) amendsAlike(other Settings) bool {
	return s.NoNewWords == other.NoNewWords && slices.Equal(s.Dictionary, other.Dictionary) &&
		slices.EqualFunc(s.listedPeople(), other.listedPeople(), slices.Equal) &&
		slices.Equal(s.Choices.names(), other.Choices.names()) &&
		slices.Equal(s.Choices.Words(RejectWord), other.Choices.Words(RejectWord))
}
