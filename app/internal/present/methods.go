package present

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// Reference is a work, as cited in a sentence and in the list.
type Reference struct{ Short, Full string }

// Methods gathers the sentences of a methods paragraph, and the works that they cite.
type Methods struct {
	setup, uses []string
	cited       []Reference
	appendix    []string
}

// Setup adds a sentence on how the text was prepared, or its topics found and checked.
func (m *Methods) Setup(sentence string) { m.setup = append(m.setup, sentence) }

// Use adds a sentence on what was then done with them. These come last.
func (m *Methods) Use(sentence string) { m.uses = append(m.uses, sentence) }

// Append adds lines to the appendix, which follows the references.
func (m *Methods) Append(lines ...string) { m.appendix = append(m.appendix, lines...) }

// Cite lists some works among the references, and returns how a sentence names them.
func (m *Methods) Cite(works ...Reference) string {
	m.cited = append(m.cited, works...)
	return strings.Join(Each(len(works), func(i int) string { return works[i].Short }), "; ")
}

// Text returns the paragraph, then its references, one a line, and then any appendix.
func (m *Methods) Text(l locale.Locale) string {
	references := Each(len(m.cited), func(i int) string { return m.cited[i].Full })
	slices.Sort(references)
	paragraph := l.Sentences(slices.Concat(m.setup, m.uses)...)
	text := paragraph + "\n\n" + l.T("References") + "\n" + strings.Join(slices.Compact(references), "\n") + "\n"
	if len(m.appendix) > 0 {
		text += "\n" + strings.Join(m.appendix, "\n") + "\n"
	}
	return text
}
