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

// ErrTooManyCells means that a table spans more cells than the caller allows.
var ErrTooManyCells = errors.New("too many cells")

// Sheet is a table of trimmed cells. Rows[0] is the first row, even if it is
// empty, and a row ends at its last cell that is not.
type Sheet struct {
	Name   string
	Rows   [][]string
	Hidden bool
	// StandsOut reports whether a cell is bold or filled where the one in another
	// row is not. It is nil for a text file.
	StandsOut func(row, otherRow, column int) bool
}

// Workbook is an open .xlsx file.
type Workbook struct {
	file      *excelize.File
	cellsLeft int
}

// Open opens a workbook in memory. All the sheets read from it may together span maxCells.
func Open(data []byte, maxUnpacked int64, maxCells int) (_ *Workbook, err error) {
	defer catch(&err)
	// With equal limits excelize never unpacks to a temporary file, and so needs no closing.
	file, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, err
	}
	return &Workbook{file, maxCells}, nil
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
		if w.cellsLeft -= max(1, len(cells)); w.cellsLeft < 0 {
			return Sheet{}, ErrTooManyCells
		}
		for i, cell := range cells {
			cells[i] = decode.Visible(cell)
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
