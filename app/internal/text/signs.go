package text

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// signLabels are in the order in which they are told: use first, then spelling.
var signLabels = []struct {
	sign  lexicon.Signs
	label locale.Message
}{
	{lexicon.Introduced, locale.M("the text says that it is a name")},
	{lexicon.Speaks, locale.M("it speaks")},
	{lexicon.Addressed, locale.M("it is spoken to")},
	{lexicon.Titled, locale.M("it goes with a title")},
	{lexicon.UsedAsPerson, locale.M("the words next to it are those that stand next to people")},
	{lexicon.UsedAsPlace, locale.M("it follows words such as “in”, “to” and “from”")},
	{lexicon.AmongNames, locale.M("it is listed with other names")},
	{lexicon.Capitalised, locale.M("it has a capital inside sentences")},
	{lexicon.Surnamed, locale.M("it goes with a surname")},
	{lexicon.SpeltAsName, locale.M("its characters are usual in names")},
	{lexicon.SpeltAsPlace, locale.M("it ends as places do")},
	{lexicon.Transliterated, locale.M("it is spelt like a foreign name")},
	{lexicon.InDictionary, locale.M("the dictionary has it as a name")},
	{lexicon.Unusual, locale.M("it is far commoner here than in other writing")},
	{lexicon.Derived, locale.M("it is formed like the other names of people in the text")},
	{lexicon.Family, locale.M("it names a family")},
}

// WhyNamed says in a sentence why an entry was taken for a person or a place.
// It is empty for other words, and for those that the user marked or an older release found.
func (t *Text) WhyNamed(l locale.Locale, entry int) string {
	e := t.Entries[entry]
	if e.Kind == lexicon.Name {
		if evidence := t.evidence(l, e.Word, false); evidence != "" {
			return l.T("Taken for a name: %s.", evidence)
		}
	} else if e.IsPlace() {
		if evidence := t.evidence(l, t.writtenPlaces()[e.Word], true); evidence != "" {
			return l.T("Taken for a place: %s.", evidence)
		}
	}
	return ""
}

// PlaceEvidence lists the signs for which a place was found.
func (t *Text) PlaceEvidence(l locale.Locale, place Place) string {
	return t.evidence(l, place.Name, true)
}

func (t *Text) evidence(l locale.Locale, name string, isPlace bool) (evidence string) {
	signs := t.signsOf(name, isPlace)
	for _, s := range signLabels {
		switch {
		case signs&s.sign == 0:
		case evidence == "":
			evidence = l.Say(s.label)
		default:
			evidence = l.T("%s; %s", evidence, s.label)
		}
	}
	return evidence
}

// signsOf returns those of the first volume that took a name for a place, or else for a person.
func (t *Text) signsOf(name string, isPlace bool) lexicon.Signs {
	for _, volume := range t.Volumes {
		_, foundAsPlace := slices.BinarySearch(volume.Found.Places, name)
		if signs := volume.Found.Signs[name]; signs != 0 && foundAsPlace == isPlace {
			return signs
		}
	}
	return 0
}
