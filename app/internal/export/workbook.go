package export

import (
	"context"
	"io"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
)

func writeWorkbook(ctx context.Context, w io.Writer, s Study, report pipeline.Reporter) error {
	stage := locale.M("Writing the workbook")
	report.Step(stage, 0, 0)
	c, err := contentsOf(ctx, s)
	if err != nil {
		return err
	}
	tables, err := c.tables(ctx)
	if err != nil {
		return err
	}

	l := s.Locale
	b := newBook(l, excelLimits)
	defer b.Close()
	overview := b.addSheet(l.T("Overview"))
	sheets := b.plan(tables[0])
	cloudSheet, chartSheet := b.addSheet(l.T("Word clouds")), b.addSheet(l.T("Charts"))
	for _, t := range tables[1:] {
		sheets = append(sheets, b.plan(t)...)
	}
	index := []indexEntry{
		{sheets[0].name, sheets[0].table.Reading},
		{cloudSheet, l.T("Each picture is one topic; larger words say more about it.")},
		{chartSheet, l.T("These are Excel's own charts of the topics' sizes and trends, for you to edit and copy.")},
	}
	total := 0
	for i, sheet := range sheets {
		total += sheet.cells()
		if i > 0 {
			index = append(index, indexEntry{sheet.name, l.Sentences(nonEmpty(sheet.table.Reading, sheet.note)...)})
		}
	}

	// One core writes the sheets while the others draw the clouds.
	jobs := []func() error{func() error {
		done := 0
		for _, sheet := range sheets {
			err := b.writeSheet(ctx, sheet, func(cells int) {
				done += cells
				report.Step(stage, done, total)
			})
			if err != nil {
				return err
			}
		}
		return nil
	}}
	clouds := make([][]byte, s.Run.Topics())
	for k := range clouds {
		jobs = append(jobs, func() (err error) {
			clouds[k], err = drawCloud(c.cloud(k).Chart)
			return err
		})
	}
	if err := inParallel(ctx, jobs); err != nil {
		return err
	}

	report.Step(locale.M("Saving the workbook"), 0, 0)
	b.writeOverview(overview, c, index)
	b.writeClouds(ctx, cloudSheet, c, clouds)
	b.writeCharts(chartSheet, c, sheets)
	return b.save(w)
}
