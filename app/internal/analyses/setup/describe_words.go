package setup

import (
	"strings"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
)

func (v runView) describeWords(m *present.Methods) {
	l, prepared := v.L, v.Run.Prepared
	s := prepared.Settings
	if len(s.Dictionary) > 0 {
		m.Setup(l.T("A dictionary of our own added further words (%d).", len(s.Dictionary)))
	}
	if len(s.People) > 0 {
		m.Setup(l.T("A list of our own gave characters and their aliases (%d).", len(s.People)))
	}
	if removed := v.removed(); len(removed) > 0 {
		m.Setup(l.T("We removed %s.", strings.Join(removed, l.T("; "))))
	}
	if !s.Segmented && s.Parts != prepare.AllWords {
		m.Setup(l.T("Of the parts of speech, we kept %s.", strings.ToLower(l.Say(s.Parts.Label()))))
	}
	if !s.Segmented && s.Names == prepare.MergeNames {
		m.Setup(l.T("The names of each character were counted as one word."))
	}
	if len(s.Choices) > 0 {
		m.Setup(l.N(len(s.Choices), "We made %d correction to single words and names.", "We made %d corrections to single words and names."))
	}
	m.Setup(l.T("This left %d occurrences of %d different words.", len(prepared.Corpus.Tokens), len(prepared.Vocabulary)))
}

func (v runView) describeDocuments(m *present.Methods) {
	l, prepared := v.L, v.Run.Prepared
	documents := prepared.Corpus.Documents()
	switch prepared.Settings.Split {
	case prepare.ByChapter:
		m.Setup(l.T("Each chapter was one document (%d in all).", documents))
	case prepare.ByFile:
		m.Setup(l.T("Each text was one document (%d in all).", documents))
	case prepare.ByLine:
		m.Setup(l.T("Each line was one document (%d in all).", documents))
	default:
		m.Setup(l.T("It was cut, never across a chapter, into passages of about %d words, each of which was one document (%d in all).",
			prepared.Settings.PassageLength, documents))
	}
}

// removed lists what was kept from the model.
func (v runView) removed() []string {
	l, prepared := v.L, v.Run.Prepared
	s := prepared.Settings
	var removed, lists []string
	for _, list := range prepared.Lists {
		if list.Removed > 0 {
			lists = append(lists, l.Say(list.Label()))
		}
	}
	if len(lists) > 0 {
		removed = append(removed, l.T("stop words (%s)", l.List(lists)))
	}
	if !s.Segmented {
		for _, layer := range s.LeftOutLayers {
			removed = append(removed, strings.ToLower(l.Say(text.LayerLabel(layer))))
		}
		if s.Names == prepare.RemoveNames {
			removed = append(removed, l.T("the names of characters and places"))
		}
		if !s.KeepFiller {
			removed = append(removed, l.T("filler that is spread evenly through the text"))
		}
	}
	if s.MinDocs > 1 {
		removed = append(removed, l.T("words found in fewer than %d documents", s.MinDocs))
	}
	return removed
}
