package grid

import (
	"regexp"

	"github.com/xuri/excelize/v2"
)

const wholeDate = "yyyy-mm-dd"

var yearCode = regexp.MustCompile(`"[^"]*"|\\.|\[[^\]]*\]|[yY]+`)

// showCenturies makes every format that has a year show all of it, so that 1918 is not 2018.
func showCenturies(file *excelize.File) {
	// ECMA-376 §18.8.30: d-mmm-yy and mmm-yy give way to the short date and to 2018年5月.
	const dayMonthYear, monthYear, shortDate, yearMonth = 15, 17, 14, 57
	if file.Styles == nil || file.Styles.CellXfs == nil {
		return
	}
	for _, style := range file.Styles.CellXfs.Xf {
		switch id := style.NumFmtID; {
		case id == nil:
		case *id == dayMonthYear:
			*id = shortDate
		case *id == monthYear:
			*id = yearMonth
		}
	}
	if file.Styles.NumFmts == nil {
		return
	}
	for _, format := range file.Styles.NumFmts.NumFmt {
		format.FormatCode = yearCode.ReplaceAllStringFunc(format.FormatCode, func(code string) string {
			if code[0] == 'y' || code[0] == 'Y' {
				return "yyyy"
			}
			return code
		})
	}
}
