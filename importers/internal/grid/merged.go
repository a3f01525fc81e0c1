package grid

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/xuri/excelize/v2"
)

var mergedRange = regexp.MustCompile(`mergeCell [^<>]*ref=["']([A-Z]+\d+):([A-Z]+\d+)`)

// FillMerged gives each row under a merged cell that cell's value, which the
// file holds in the first only. One column, whose texts must not be repeated, is spared.
func (w *Workbook) FillMerged(l *Layout, spared int) error {
	// excelize would load the whole sheet to list the ranges, which stand after its cells.
	part := w.parts.sheet(l.Sheet.Name)
	part = part[bytes.LastIndex(part, []byte("sheetData"))+1:]
	for _, match := range mergedRange.FindAllSubmatch(part, -1) {
		column, firstRow, _ := excelize.CellNameToCoordinates(string(match[1]))
		_, lastRow, _ := excelize.CellNameToCoordinates(string(match[2]))
		first, inBody := slices.BinarySearch(l.Lines, firstRow-1)
		if !inBody || column-1 == spared {
			continue
		}
		value := Cell(l.Body[first], column-1)
		for i := first + 1; value != "" && i < len(l.Body) && l.Lines[i] < lastRow; i++ {
			lacking := max(0, column-len(l.Body[i]))
			if err := w.spend(lacking+1, len(value)); err != nil {
				return err
			}
			l.Body[i] = append(l.Body[i], make([]string, lacking)...)
			l.Body[i][column-1] = value
		}
	}
	return nil
}
