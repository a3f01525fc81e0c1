package study

import "github.com/wenmai/wenmai/importers"

// Source is the file that a book was read from, and how. Data is nil where the bytes were not kept.
type Source struct {
	Data    []byte
	Options importers.Options
}

// SourceOf returns a book's source, as far as the study knows it.
func (s Study) SourceOf(book *importers.Book) Source {
	if s.Sources == nil {
		return Source{}
	}
	return s.Sources(book)
}
