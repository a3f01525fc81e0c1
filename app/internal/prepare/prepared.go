// Package prepare turns books, lists and the user's choices into a text, and
// chooses the words of it that the topic models see.
package prepare

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// Prepared is a text with its model corpus. Like the text, it is plain data and is never changed.
type Prepared struct {
	*text.Text
	// Settings are those that it was made with, their defaults filled in.
	Settings Settings
	// Decisions has one for each of the text's Entries.
	Decisions []Decision
	// Lists are the stop lists in use: the user's in order, then the built-in ones.
	Lists []ListEffect
	// Vocabulary spells the models' word ids, most frequent word first.
	Vocabulary []string
	// Corpus has a document as Settings.Split says. PassageCorpus has the same
	// Tokens, cut into Passages.
	Corpus, PassageCorpus *corpus.Corpus
	// DocumentOf gives each passage's document in Corpus.
	DocumentOf []int
}

// begin returns a Prepared that has only its books and settings.
func begin(books []*importers.Book, settings Settings) *Prepared {
	return &Prepared{Text: &text.Text{Books: slices.Clone(books), Segmented: settings.Segmented}, Settings: settings}
}

// Empty reports whether filtering left a document with no words.
func (p *Prepared) Empty(document int) bool { return p.Corpus.Length(document) == 0 }

// EmptyDocuments returns the documents that filtering left with no words.
func (p *Prepared) EmptyDocuments() []int {
	var empty []int
	for d := range p.Corpus.Documents() {
		if p.Empty(d) {
			empty = append(empty, d)
		}
	}
	return empty
}
