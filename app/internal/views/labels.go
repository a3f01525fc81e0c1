package views

import (
	"cmp"
	"regexp"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
)

var chineseHeading = regexp.MustCompile(`^第[^回章节節]{1,12}([回章节節])`)

// ChapterLabel names a chapter within its book, in the book's own word where it is Chinese.
func (v TextView) ChapterLabel(chapter int) string {
	section, number := v.Section(chapter), v.ChapterNumber(chapter)
	switch unit := chineseHeading.FindStringSubmatch(section.Title); {
	case number == 0 || section.Kind == importers.Row && section.Title != "":
		return cmp.Or(present.Shorten(section.Title, 16), v.L.T("Untitled section"))
	case unit != nil:
		return "第" + strconv.Itoa(number) + unit[1]
	case section.Kind == importers.Chapter:
		return v.L.T("Chapter %s", strconv.Itoa(number))
	default:
		return v.L.T("Part %s", strconv.Itoa(number))
	}
}

func (v TextView) bookOf(chapter int) *importers.Book {
	return v.Books[v.Chapters[chapter].Book]
}

func (v TextView) inBook(chapter int, label string) string {
	if len(v.Books) > 1 {
		return v.bookOf(chapter).Title + " " + label
	}
	return label
}

// heading returns a chapter's whole heading.
func (v TextView) heading(chapter int) string {
	return cmp.Or(v.Section(chapter).Title, v.ChapterLabel(chapter))
}

// Chapter returns a chapter's short label, after its book's title where there are several books.
func (v TextView) Chapter(chapter int) string { return v.inBook(chapter, v.ChapterLabel(chapter)) }

// ChapterTitle is Chapter with the whole heading.
func (v TextView) ChapterTitle(chapter int) string { return v.inBook(chapter, v.heading(chapter)) }

// Passage returns a passage's label: its chapter's, and its place in that chapter.
func (v TextView) Passage(passage int) string {
	return v.inBook(v.Passages[passage].Chapter, v.passageNumber(passage))
}

func (v TextView) passageNumber(passage int) string {
	chapter := v.Passages[passage].Chapter
	return v.ChapterLabel(chapter) + " · " + strconv.Itoa(passage-v.Chapters[chapter].FirstPassage+1)
}

// Piece returns the short label of a book, chapter or passage.
func (v TextView) Piece(level text.Level, piece int) string {
	switch level {
	case text.BookLevel:
		return v.Books[piece].Title
	case text.ChapterLevel:
		return v.Chapter(piece)
	default:
		return v.Passage(piece)
	}
}

// PieceLabels labels a span's pieces, counted from its first. Within one book they leave its title out.
func (v TextView) PieceLabels(span text.Span) func(int) string {
	label := func(piece int) string { return v.Piece(span.Level, piece) }
	if span.Len() > 0 && v.BookAt(span.Level, span.First) == v.BookAt(span.Level, span.End-1) {
		switch span.Level {
		case text.ChapterLevel:
			label = v.ChapterLabel
		case text.PassageLevel:
			label = v.passageNumber
		}
	}
	return func(i int) string { return label(span.First + i) }
}

// BookAt returns the book that a piece lies in.
func (v TextView) BookAt(level text.Level, piece int) int {
	switch level {
	case text.BookLevel:
		return piece
	case text.ChapterLevel:
		return v.Chapters[piece].Book
	default:
		return v.Chapters[v.Passages[piece].Chapter].Book
	}
}

// Level names one piece of a level, as a column or an axis does.
func (v TextView) Level(level text.Level) string {
	switch level {
	case text.BookLevel:
		return v.L.T("Book")
	case text.ChapterLevel:
		return v.L.T("Chapter")
	default:
		return v.L.T("Passage")
	}
}
