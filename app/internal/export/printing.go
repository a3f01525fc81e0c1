package export

import (
	"fmt"

	"github.com/xuri/excelize/v2"
)

// The ways that a page can lie.
const (
	portrait  = "portrait"
	landscape = "landscape"
)

// setUpPage has a sheet print on A4, one page wide, above its name and the page's number.
func (b *book) setUpPage(name, orientation string) {
	const a4 = 9
	b.check(b.SetSheetProps(name, &excelize.SheetPropsOptions{FitToPage: new(true)}))
	b.check(b.SetPageLayout(name, &excelize.PageLayoutOptions{
		Size: new(a4), Orientation: &orientation, FitToWidth: new(1), FitToHeight: new(0),
	}))
	b.check(b.SetHeaderFooter(name, &excelize.HeaderFooterOptions{OddFooter: "&L&A&R&P"}))
}

// repeatHeader prints a table's header on each of its pages.
func (b *book) repeatHeader(s sheet) {
	b.check(b.SetDefinedName(&excelize.DefinedName{
		Name: "_xlnm.Print_Titles", Scope: s.name, RefersTo: fmt.Sprintf("'%s'!$1:$%d", s.name, s.headerRow()+1),
	}))
}
