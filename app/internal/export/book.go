package export

import (
	"archive/zip"
	"compress/flate"
	"io"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/assets"
)

// limits are the most that a sheet holds.
type limits struct{ rows, columns int }

var excelLimits = limits{excelize.TotalRows, excelize.MaxColumns}

// book is a workbook in the making. Setting up styles and sheets takes many
// small calls, so their first failure is kept in err, for save to return.
type book struct {
	*excelize.File
	l      locale.Locale
	limits limits
	names  names
	styles styles
	// begun says that the sheet with which every new workbook starts is in use.
	begun bool
	err   error
}

type styles struct {
	title, heading, header, numberHeader, wrapped, link, note int
	// weight is for a matrix with no negative numbers, and perhaps many zeros.
	weight int
	// of has the style of each kind of column.
	of map[present.Kind]int
}

const (
	headerFill = "EEE8DF"
	accent     = "B8352B"
)

func newBook(l locale.Locale, limits limits) *book {
	// Excel keeps the name History for itself.
	b := &book{File: excelize.NewFile(), l: l, limits: limits, names: names{"history": true}}
	style := func(s excelize.Style) int {
		if s.Font != nil {
			s.Font.Family = "Calibri" // Like the cells that have no font of their own.
		}
		id, err := b.NewStyle(&s)
		b.check(err)
		return id
	}
	// A space as wide as a W keeps a number apart from the next column's text. LibreOffice loses an indent.
	number := func(format string) int {
		format = strings.ReplaceAll(format, ";", "_W;") + "_W"
		return style(excelize.Style{CustomNumFmt: &format, Alignment: &excelize.Alignment{Horizontal: "right", Vertical: "top"}})
	}
	header := func(alignment *excelize.Alignment) int {
		fill := excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{headerFill}}
		return style(excelize.Style{Font: &excelize.Font{Bold: true}, Alignment: alignment, Fill: fill})
	}
	top := &excelize.Alignment{Horizontal: "left", Vertical: "top", WrapText: true}
	b.styles = styles{
		title:   style(excelize.Style{Font: &excelize.Font{Bold: true, Size: 18, Color: accent}}),
		heading: style(excelize.Style{Font: &excelize.Font{Bold: true, Size: 13, Color: accent}}),
		header:  header(top),
		// Its indent leaves room for the filter's button.
		numberHeader: header(&excelize.Alignment{Horizontal: "right", Vertical: "top", WrapText: true, Indent: 2}),
		wrapped:      style(excelize.Style{Alignment: top}),
		link:         style(excelize.Style{Alignment: top, Font: &excelize.Font{Color: "1F5FA8", Underline: "single"}}),
		note:         style(excelize.Style{Font: &excelize.Font{Bold: true, Color: accent}}),
		weight:       number("[=0]0;[>=0.001]#,##0.0000;0.0E+00"),
		of: map[present.Kind]int{
			// The text format keeps a word that begins with = from turning into a formula when it is edited.
			present.Text:    style(excelize.Style{CustomNumFmt: new("@"), Alignment: &excelize.Alignment{Vertical: "top"}}),
			present.Integer: number("#,##0"),
			present.Number:  number("[>=0.001]#,##0.0000;[<=-0.001]-#,##0.0000;0.0E+00"),
			present.Percent: number("0.0%"),
		},
	}
	b.check(b.SetDocProps(&excelize.DocProperties{Creator: assets.AppName + " " + assets.Version}))
	return b
}

func (b *book) check(err error) {
	if b.err == nil {
		b.err = err
	}
}

// Excel also forbids an apostrophe at either end, so addSheet curls them all.
var notInSheetNames = regexp.MustCompile(`[:\\/?*\[\]\p{Cc}]+`)

// addSheet adds a sheet at the end, and returns the name that it could be given.
func (b *book) addSheet(title string) string {
	title = strings.TrimSpace(notInSheetNames.ReplaceAllString(strings.ReplaceAll(title, "'", "’"), " "))
	if title == "" {
		title = "_"
	}
	name := b.names.take(title, excelize.MaxSheetNameLength)
	if b.begun {
		_, err := b.NewSheet(name)
		b.check(err)
	} else {
		b.check(b.SetSheetName(b.GetSheetName(0), name))
	}
	b.begun = true
	return name
}

// save writes the workbook straight to w. Left alone, excelize would first
// gather the whole file in memory, where nothing could cancel it.
func (b *book) save(w io.Writer) error {
	if b.err != nil {
		return b.err
	}
	b.SetZipWriter(func(io.Writer) excelize.ZipWriter {
		archive := zip.NewWriter(w)
		archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
			return flate.NewWriter(w, flate.BestSpeed)
		})
		return archive
	})
	return b.Write(io.Discard)
}

// cellName returns the name of a cell, counting from 0.
func (b *book) cellName(column, row int, absolute ...bool) string {
	name, err := excelize.CoordinatesToCellName(column+1, row+1, absolute...)
	b.check(err)
	return name
}

// fitCell cuts a text that is too long for a cell, and says so at its end.
func (b *book) fitCell(text string) string {
	if len(text) <= excelize.TotalCellChars || len(cut(text, excelize.TotalCellChars)) == len(text) {
		return text
	}
	note := b.l.T("… [cut here: a cell holds no more]")
	return cut(text, excelize.TotalCellChars-len(note)) + note
}
