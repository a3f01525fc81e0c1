package export

import (
	"context"
	"io"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/progress"
)

// layout is a workbook's sheets, made in their order and as yet empty.
type layout struct {
	overview string
	// The galleries and the charts follow the first table. charts is empty if no table has a plot.
	tables    []sheet
	galleries []gallerySheet
	charts    string
	index     []indexEntry
}

func (b *book) addSheets(tables []present.Table, galleries []present.Gallery) layout {
	l := b.l
	sheets := layout{overview: b.addSheet(l.T("Overview"))}
	addTables := func(tables []present.Table) {
		for _, t := range tables {
			for _, part := range b.plan(t) {
				sheets.tables = append(sheets.tables, part)
				sheets.index = append(sheets.index, indexEntry{part.name, l.Sentences(present.NonEmpty(t.Reading, part.note)...)})
			}
		}
	}
	first := min(1, len(tables))
	addTables(tables[:first])
	for _, gallery := range galleries {
		name := b.addSheet(gallery.Title)
		sheets.galleries = append(sheets.galleries, gallerySheet{name, gallery.Pictures, make([][]byte, len(gallery.Pictures))})
		sheets.index = append(sheets.index, indexEntry{name, gallery.Reading})
	}
	if slices.ContainsFunc(tables, func(t present.Table) bool { return len(t.Plots) > 0 }) {
		sheets.charts = b.addSheet(l.T("Charts"))
		sheets.index = append(sheets.index, indexEntry{sheets.charts, l.T("These are Excel's own charts of the topics' sizes and trends, for you to edit and copy.")})
	}
	addTables(tables[first:])
	return sheets
}

func writeWorkbook(ctx context.Context, w io.Writer, c contents, report progress.Reporter) error {
	stage := locale.M("Writing the workbook")
	report.Step(stage, 0, 0)
	tables, err := c.tables(ctx)
	if err != nil {
		return err
	}
	b := newBook(c.Locale, excelLimits)
	defer b.Close()
	sheets := b.addSheets(tables, c.galleries())

	// One core writes the sheets while the others draw the pictures.
	var sections []present.Section
	jobs := []func() error{
		func() error { return b.writeSheets(ctx, sheets.tables, report, stage) },
		func() (err error) {
			sections, err = c.sections(ctx)
			return err
		},
	}
	for _, gallery := range sheets.galleries {
		jobs = append(jobs, gallery.drawings()...)
	}
	if err := inParallel(ctx, nil, stage, jobs); err != nil {
		return err
	}

	report.Step(locale.M("Saving the workbook"), 0, 0)
	b.writeOverview(sheets.overview, c, sheets.index, methodTables(sections))
	for _, gallery := range sheets.galleries {
		b.writeGallery(ctx, gallery)
	}
	if sheets.charts != "" {
		b.writeCharts(sheets.charts, sheets.tables)
	}
	return b.save(w)
}

func (b *book) writeSheets(ctx context.Context, sheets []sheet, report progress.Reporter, stage locale.Message) error {
	done, total := 0, 0
	for _, s := range sheets {
		total += s.cells()
	}
	for _, s := range sheets {
		err := b.writeSheet(ctx, s, func(cells int) {
			done += cells
			report.Step(stage, done, total)
		})
		if err != nil {
			return err
		}
	}
	return nil
}
