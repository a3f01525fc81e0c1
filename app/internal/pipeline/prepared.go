// Package pipeline turns books and settings into a prepared corpus, and that into a run.
package pipeline

import (
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/modeling/corpus"
)

// Prepared is a set of books made ready for modelling. It is never changed,
// so a run that keeps it can always lead from a number back to the text.
//
// It is plain data: one whose exported fields were stored and read back needs
// no rebuilding. Prepareds of the same books share their Books and Volumes.
type Prepared struct {
	// Settings are those that it was made with, their defaults filled in.
	Settings WordSettings
	Books    []*importers.Book
	// Chapters are the sections that are analysed, book after book.
	Chapters []Chapter
	Passages []Passage
	// Vocabulary spells the models' word ids, most frequent word first.
	Vocabulary []string
	// Corpus has a document as Settings.Split says. PassageCorpus has the same
	// Tokens, cut into Passages.
	Corpus, PassageCorpus *corpus.Corpus

	// Volumes hold every word of the text, before any filtering. Read them through Tokens.
	Volumes []*lexicon.Volume
	// EntryOf gives, for each volume and each of its forms, an index into Entries; -1 for form 0.
	EntryOf [][]int32
	// Entries are all the words of the text, in or out, most frequent first.
	Entries []Entry
	// Cast are the characters, most often named first.
	Cast []Person
	// Lists are the stop lists in use: the user's in order, then the built-in ones.
	Lists []ListEffect
}

// Chapter is an analysed section of a book.
type Chapter struct {
	// Book indexes Prepared.Books, and Section that book's Sections.
	Book, Section int
	// Its passages are Prepared.Passages[FirstPassage:EndPassage].
	FirstPassage, EndPassage int
	// Its words are Prepared.Volumes[Volume].Tokens[Text].
	Volume, Text int
}

// Passage is a stretch of one chapter: bytes Start to End of its book's text.
type Passage struct {
	// Chapter indexes Prepared.Chapters, and Document the documents of Prepared.Corpus.
	Chapter, Document int
	Start, End        int
	// Words is its length before any filtering.
	Words int
	// Its words are FirstToken to EndToken of its chapter's, and the first one's gap counts from byte Origin.
	FirstToken, EndToken, Origin int
}

// Section returns the section that a chapter stands for.
func (p *Prepared) Section(chapter int) importers.Section {
	c := p.Chapters[chapter]
	return p.Books[c.Book].Sections[c.Section]
}

// BookOf returns the book that holds a passage.
func (p *Prepared) BookOf(passage int) *importers.Book {
	return p.Books[p.Chapters[p.Passages[passage].Chapter].Book]
}

// Text returns a passage as it stands in its book.
func (p *Prepared) Text(passage int) string {
	return p.BookOf(passage).Text[p.Passages[passage].Start:p.Passages[passage].End]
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
