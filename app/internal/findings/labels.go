package findings

import (
	"cmp"
	"regexp"
	"sort"
	"strconv"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Topic returns a topic's number and name, as every table and chart shows them.
func (v View) Topic(k int) string { return strconv.Itoa(k+1) + " " + v.run.Name(k) }

// Share says how large a topic is, as in "6.2% of the text".
func (v View) Share(k int) string {
	if v.run.Model.Signed {
		return v.l.T("%s of the variance", chart.Percent(v.run.Model.Shares[k]))
	}
	return v.l.T("%s of the text", chart.Percent(v.run.Model.Shares[k]))
}

// amount is what a piece has of a topic: a share, or a loading.
func (v View) amount() (chart.Axis, Kind) {
	if v.run.Model.Signed {
		return chart.Axis{Label: v.l.T("Loading"), Format: chart.Number}, Number
	}
	return chart.Axis{Label: v.l.T("Share"), Format: chart.Percent}, Percent
}

var chineseHeading = regexp.MustCompile(`^第[^回章节節]{1,12}([回章节節])`)

// chapterNumber names a chapter within its book, in the book's own word where it is Chinese.
func (v View) chapterNumber(chapter int) string {
	section, number := v.run.Prepared.Section(chapter), v.run.ChapterNumber(chapter)
	switch unit := chineseHeading.FindStringSubmatch(section.Title); {
	case number == 0 || section.Kind == importers.Row && section.Title != "":
		return cmp.Or(shorten(section.Title, 16), v.l.T("Untitled section"))
	case unit != nil:
		return "第" + strconv.Itoa(number) + unit[1]
	case section.Kind == importers.Chapter:
		return v.l.T("Chapter %s", strconv.Itoa(number))
	default:
		return v.l.T("Part %s", strconv.Itoa(number))
	}
}

func (v View) bookOf(chapter int) *importers.Book {
	return v.run.Prepared.Books[v.run.Prepared.Chapters[chapter].Book]
}

func (v View) inBook(chapter int, label string) string {
	if len(v.run.Prepared.Books) > 1 {
		return v.bookOf(chapter).Title + " " + label
	}
	return label
}

// heading returns a chapter's whole heading.
func (v View) heading(chapter int) string {
	return cmp.Or(v.run.Prepared.Section(chapter).Title, v.chapterNumber(chapter))
}

// Chapter returns a chapter's short label, after its book's title where there are several books.
func (v View) Chapter(chapter int) string { return v.inBook(chapter, v.chapterNumber(chapter)) }

// ChapterTitle is Chapter with the whole heading.
func (v View) ChapterTitle(chapter int) string { return v.inBook(chapter, v.heading(chapter)) }

// Passage returns a passage's label: its chapter's, and its place in that chapter.
func (v View) Passage(passage int) string {
	return v.inBook(v.run.Prepared.Passages[passage].Chapter, v.passageNumber(passage))
}

func (v View) passageNumber(passage int) string {
	chapter := v.run.Prepared.Passages[passage].Chapter
	return v.chapterNumber(chapter) + " · " + strconv.Itoa(passage-v.run.Prepared.Chapters[chapter].FirstPassage+1)
}

// Piece returns the short label of a book, chapter or passage.
func (v View) Piece(level pipeline.Level, piece int) string {
	switch level {
	case pipeline.BookLevel:
		return v.run.Prepared.Books[piece].Title
	case pipeline.ChapterLevel:
		return v.Chapter(piece)
	default:
		return v.Passage(piece)
	}
}

// pieceLabels labels a span's pieces, counted from its first. Within one book they leave its title out.
func (v View) pieceLabels(span pipeline.Span) func(int) string {
	label := func(piece int) string { return v.Piece(span.Level, piece) }
	if span.Len() > 0 && v.bookAt(span.Level, span.First) == v.bookAt(span.Level, span.End-1) {
		switch span.Level {
		case pipeline.ChapterLevel:
			label = v.chapterNumber
		case pipeline.PassageLevel:
			label = v.passageNumber
		}
	}
	return func(i int) string { return label(span.First + i) }
}

func (v View) bookAt(level pipeline.Level, piece int) int {
	switch p := v.run.Prepared; level {
	case pipeline.BookLevel:
		return piece
	case pipeline.ChapterLevel:
		return p.Chapters[piece].Book
	default:
		return p.Chapters[p.Passages[piece].Chapter].Book
	}
}

// Level names one piece of a level, as a column or an axis does.
func (v View) Level(level pipeline.Level) string {
	switch level {
	case pipeline.BookLevel:
		return v.l.T("Book")
	case pipeline.ChapterLevel:
		return v.l.T("Chapter")
	default:
		return v.l.T("Passage")
	}
}

// Document returns the label of one of the model's documents.
func (v View) Document(document int) string {
	level, piece := v.documentPiece(document)
	return v.Piece(level, piece)
}

func (v View) documentPiece(document int) (pipeline.Level, int) {
	p := v.run.Prepared
	level := pipeline.PassageLevel
	switch p.Settings.Split {
	case pipeline.ByChapter:
		level = pipeline.ChapterLevel
	case pipeline.ByFile:
		level = pipeline.BookLevel
	}
	if p.Corpus.Documents() == len(v.run.Lengths(level)) {
		return level, document
	}
	first := sort.Search(len(p.Passages)-1, func(passage int) bool { return p.Passages[passage].Document >= document })
	return level, v.run.PieceOf(level, first)
}
