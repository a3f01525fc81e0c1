package views

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
)

// placeColumns say which piece each row is.
func (v TextView) placeColumns(level text.Level, piece func(row int) int) []present.Column {
	book := present.Texts(v.L.T("Book"), func(row int) string { return v.Books[v.BookAt(level, piece(row))].Title })
	var columns []present.Column
	if len(v.Books) > 1 || level == text.BookLevel {
		columns = append(columns, book)
	}
	switch level {
	case text.ChapterLevel:
		columns = append(columns, present.Texts(v.Level(level), func(row int) string { return v.heading(piece(row)) }))
	case text.PassageLevel:
		columns = append(columns, present.Texts(v.Level(level), func(row int) string { return v.passageNumber(piece(row)) }))
	}
	return columns
}

// PerPiece returns a table whose rows are pieces, the columns that say which coming first.
func (v TextView) PerPiece(title, reading string, level text.Level, rows int, piece func(row int) int, columns ...present.Column) present.Table {
	place := v.placeColumns(level, piece)
	return present.Table{
		Title: title, Reading: reading, Rows: rows, Frozen: len(place), Columns: slices.Concat(place, columns),
		Lead: func(row, _ int) present.Target { return v.ToPiece(level, piece(row)) },
	}
}

// InSpan returns the piece of each row, for a table of a whole span.
func InSpan(span text.Span) func(row int) int {
	return func(row int) int { return span.First + row }
}

// OpeningWords returns a column of the first words of each row's passage.
func (v TextView) OpeningWords(passage func(row int) int) present.Column {
	const width = 30
	return present.Texts(v.L.T("Opening words"), func(row int) string { return v.Opening(passage(row), width) })
}

// At adds a passage, which may be None, to a target.
func (v TextView) At(t present.Target, passage int) present.Target {
	if passage != present.None {
		t.Passage, t.Chapter, t.Book = passage, v.PieceOf(text.ChapterLevel, passage), v.PieceOf(text.BookLevel, passage)
	}
	return t
}

// ToPiece leads to the start of a piece.
func (v TextView) ToPiece(level text.Level, piece int) present.Target {
	passages := v.PassagesOf(level, piece)
	if passages.Len() == 0 {
		return present.Nowhere()
	}
	return v.standingFor(level, present.Nowhere(), passages.First)
}

// standingFor is At for a mark that stands for a whole piece.
func (v TextView) standingFor(level text.Level, t present.Target, passage int) present.Target {
	t = v.At(t, passage)
	if level == text.BookLevel {
		t.Chapter = present.None
	}
	return t
}

// ToHit leads to some words of the text.
func (v TextView) ToHit(hit text.Hit) present.Target {
	t := v.At(present.Nowhere(), hit.Passage)
	t.Start, t.End = hit.Start, hit.End
	return t
}
