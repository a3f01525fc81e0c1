package setup

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
)

func (v runView) describeWords(m *present.Methods) {
	l, prepared := v.L, v.Run.Prepared
	s := prepared.Settings
	if len(s.Dictionary) > 0 {
		m.Setup(l.T("We gave a dictionary of our own (entries: %d).", len(s.Dictionary)))
	}
	if len(s.People) > 0 {
		m.Setup(l.T("A list of our own gave characters and their aliases (%d).", len(s.People)))
	}
	v.describeRemovals(m)
	if slices.ContainsFunc(prepared.Decisions, func(d prepare.Decision) bool { return d.Reason == prepare.MergedName }) {
		m.Setup(l.T("The names of each character were counted as one word."))
	}
	if len(s.Choices) > 0 {
		m.Setup(l.N(len(s.Choices), "We made %d correction to single words and names, which the appendix lists.", "We made %d corrections to single words and names, which the appendix lists."))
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
		m.Setup(l.T("The text was cut, never across a chapter, into passages of about %d words, each of which was one document (%d in all).",
			prepared.Settings.PassageLength, documents))
	}
}
