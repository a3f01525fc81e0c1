// Package grid reads workbooks and delimited text into rows of cells.
package grid

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/importers/internal/decode"
)

// The errors of a table that is larger than the caller allows.
var (
	ErrTooManyCells = errors.New("too many cells")
	ErrTooMuchText  = errors.New("the cells hold too much text")
)

// Sheet is a table of trimmed cells. Rows[0] is the first row, even if it is
// empty, and a row ends at its last cell that is not.
type Sheet struct {
	Name   string
	Rows   [][]string
	Hidden bool
	// Strays are where a text file's quotation marks were taken for part of the text.
	Strays []Stray
	// StandsOut reports whether a cell is bold or filled where the one in another
	// row is not. It is nil for a text file.
	StandsOut func(row, otherRow, column int) bool
}

// Workbook is an open .xlsx file.
type Workbook struct {
	file                 *excelize.File
	parts                parts
	cellsLeft, bytesLeft int
}

// Open opens a workbook in memory. All the sheets read from it may together span
// maxCells, and its shared strings count against maxUnpacked each time they are used.
func Open(ctx context.Context, data []byte, maxUnpacked, maxCells int) (_ *Workbook, err error) {
	defer catch(&err)
	// With equal limits excelize never unpacks to a temporary file, and so needs no closing.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit: int64(maxUnpacked), UnzipXMLSizeLimit: int64(maxUnpacked),
		CultureInfo: excelize.CultureNameZhCN, ShortDatePattern: wholeDate,
	})
	if err != nil {
		return nil, err
	}
	showCenturies(file)
	w := &Workbook{file, partsOf(file), maxCells, maxUnpacked}
	if w.parts.expandsPast(ctx, maxUnpacked) {
		return nil, ErrTooMuchText
	}
	return w, ctx.Err()
}

// spend counts cells and their bytes against the limits.
func (w *Workbook) spend(cells, bytes int) error {
	w.cellsLeft, w.bytesLeft = w.cellsLeft-cells, w.bytesLeft-bytes
	if w.cellsLeft < 0 {
		return ErrTooManyCells
	}
	if w.bytesLeft < 0 {
		return ErrTooMuchText
	}
	return nil
}

// Names returns the names of the sheets, in order.
func (w *Workbook) Names() []string { return w.file.GetSheetList() }

// Sheet reads a sheet's cells as they are shown, up to maxRows rows that are not empty.
func (w *Workbook) Sheet(ctx context.Context, name string, maxRows int) (_ Sheet, err error) {
	defer catch(&err)
	rows, err := w.file.Rows(name)
	if err != nil {
		return Sheet{}, err
	}
	defer rows.Close()
	visible, _ := w.file.GetSheetVisible(name)
	sheet := Sheet{Name: name, Hidden: !visible, StandsOut: func(row, otherRow, column int) bool {
		return w.isEmphasised(name, row, column) && !w.isEmphasised(name, otherRow, column)
	}}
	for maxRows > 0 && rows.Next() {
		cells, err := rows.Columns()
		if err = errors.Join(err, ctx.Err()); err != nil {
			return Sheet{}, err
		}
		size := 0
		for i, cell := range cells {
			cells[i] = decode.Visible(cell)
			size += len(cell)
		}
		if err := w.spend(max(1, len(cells)), size); err != nil {
			return Sheet{}, err
		}
		if cells = trimRow(cells); len(cells) > 0 {
			maxRows--
		}
		sheet.Rows = append(sheet.Rows, cells)
	}
	return sheet, rows.Error()
}

func (w *Workbook) isEmphasised(sheet string, row, column int) bool {
	defer catch(new(error))
	cell, _ := excelize.CoordinatesToCellName(column+1, row+1)
	id, _ := w.file.GetCellStyle(sheet, cell)
	style, err := w.file.GetStyle(id)
	return err == nil && (style.Font != nil && style.Font.Bold || style.Fill.Pattern > 0)
}

// catch turns a panic of excelize's over a damaged file into an error.
func catch(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%v", cause)
	}
}

func trimRow(cells []string) []string {
	end := 0
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(cell); cells[i] != "" {
			end = i + 1
		}
	}
	return cells[:end]
}
