package export

import (
	"encoding/csv"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/app/internal/present"
)

// byteOrderMark is what tells Excel that a CSV file is UTF-8.
const byteOrderMark = "\uFEFF"

func writeCSV(w io.Writer, t present.Table) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	record := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		record[i] = inert(column.Title)
	}
	err := out.Write(record)
	for row := 0; row < t.Rows && err == nil; row++ {
		for i, column := range t.Columns {
			switch cell := t.Cell(row, i); {
			case column.Kind == present.Text:
				record[i] = inert(cell.Text)
			case !finite(cell.Number):
				record[i] = ""
			case column.Kind == present.Integer:
				record[i] = strconv.FormatFloat(cell.Number, 'f', -1, 64)
			default:
				record[i] = strconv.FormatFloat(cell.Number, 'g', -1, 64)
			}
		}
		err = out.Write(record)
	}
	out.Flush()
	return out.Error()
}

// inert puts an apostrophe before text that a spreadsheet would run as a formula.
func inert(text string) string {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@＝＋－＠") == 0 {
		return "'" + text
	}
	return text
}

func finite(x float64) bool { return !math.IsNaN(x) && !math.IsInf(x, 0) }
