// Package text holds books as they are read and counted: their chapters,
// passages, words and people. It knows nothing of topics.
package text

import (
	"sync"

	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// Text is some books, cut into passages and words. It is never changed once it
// is made, so any goroutine may read it, and a number always leads back to its place.
//
// Its exported fields are plain data: stored and read back, they need no rebuilding.
// Texts of the same books share their Books and Volumes.
type Text struct {
	Books []*importers.Book
	// Segmented says that the words stood between spaces, and were kept as they were spelt.
	Segmented bool
	// Chapters are the sections that are analysed, book after book.
	Chapters []Chapter
	Passages []Passage
	// Volumes hold every word of the text. Read them through Tokens.
	Volumes []*lexicon.Volume
	// EntryOf gives, for each volume and each of its forms, an index into Entries; -1 for form 0.
	EntryOf [][]int32
	// Entries are all the words of the text, most frequent first.
	Entries []Entry
	// Cast are the characters, most often named first.
	Cast []Person

	numbers   lazy[[]int]
	names     lazy[[]Name]
	mentions  lazy[[][]int32]
	spellings lazy[map[string][]int32]
}

// lazy is an index that is worked out at its first use.
type lazy[T any] struct {
	once  sync.Once
	value T
}

func (l *lazy[T]) get(work func() T) T {
	l.once.Do(func() { l.value = work() })
	return l.value
}

// Chapter is an analysed section of a book.
type Chapter struct {
	// Book indexes Text.Books, and Section that book's Sections.
	Book, Section int
	// Its passages are Text.Passages[FirstPassage:EndPassage].
	FirstPassage, EndPassage int
	// Its words are Text.Volumes[Volume].Tokens[Text].
	Volume, Text int
}

// Passage is a stretch of one chapter: bytes Start to End of its book's text.
type Passage struct {
	// Chapter indexes Text.Chapters.
	Chapter    int
	Start, End int
	// Words is its length before any filtering.
	Words int
	// Its words are FirstToken to EndToken of its chapter's, and the first one's gap counts from byte Origin.
	FirstToken, EndToken, Origin int
}

// Section returns the section that a chapter stands for.
func (t *Text) Section(chapter int) importers.Section {
	c := t.Chapters[chapter]
	return t.Books[c.Book].Sections[c.Section]
}

// BookOf returns the book that holds a passage.
func (t *Text) BookOf(passage int) *importers.Book {
	return t.Books[t.Chapters[t.Passages[passage].Chapter].Book]
}

// PassageText returns a passage as it stands in its book.
func (t *Text) PassageText(passage int) string {
	return t.BookOf(passage).Text[t.Passages[passage].Start:t.Passages[passage].End]
}
