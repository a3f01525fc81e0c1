package export

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// Everything writes the workbook, the report, the methods paragraph, every
// figure as PNG and SVG and every table as CSV into a folder, which it makes.
func Everything(ctx context.Context, folder string, s Study, report pipeline.Reporter) error {
	l := s.Locale
	figureFolder, tableFolder := filepath.Join(folder, l.T("Figures")), filepath.Join(folder, l.T("Tables"))
	for _, path := range []string{folder, figureFolder, tableFolder} {
		if err := os.MkdirAll(path, 0o777); err != nil {
			return safefile.Explain(path, err)
		}
	}
	for _, name := range []string{l.T("Workbook") + ".xlsx", l.T("Report") + ".html"} {
		if err := Write(ctx, filepath.Join(folder, name), s, report); err != nil {
			return err
		}
	}
	c, err := contentsOf(ctx, s)
	if err != nil {
		return err
	}
	tables, err := c.tables(ctx)
	if err != nil {
		return err
	}

	jobs := []func() error{func() error {
		return safefile.Write(ctx, filepath.Join(folder, l.T("Methods paragraph")+".txt"), func(w io.Writer) error {
			_, err := io.WriteString(w, Methods(s))
			return err
		})
	}}
	taken := names{}
	place := func(folder, title string) string {
		const longest = 255
		return taken.take(filepath.Join(filepath.Base(folder), safefile.Name(title)), longest)
	}
	for _, t := range append(tables, tableOf(c.Sources()), tableOf(c.Settings())) {
		path := filepath.Join(folder, place(tableFolder, t.Title)+".csv")
		jobs = append(jobs, func() error { return writeTable(ctx, path, l, t) })
	}
	addFigure := func(title string, figure findings.Figure) {
		path := filepath.Join(folder, place(figureFolder, title))
		jobs = append(jobs, func() error {
			scene := layOut(figure.Chart)
			if err := writeScene(ctx, path+".svg", scene); err != nil {
				return err
			}
			return writeScene(ctx, path+".png", scene)
		})
	}
	figures := slices.Concat([]findings.Figure{c.Shares()}, c.courseFigures(), c.mapFigures(), c.qualityFigures())
	if s.Run.Comparison != nil {
		figures = append(figures, c.Differences(s.Run.Comparison))
	}
	for _, figure := range figures {
		addFigure(figure.Title, figure)
	}
	for k := range s.Run.Topics() {
		if err := ctx.Err(); err != nil {
			return err
		}
		// The kind comes first, so that the files sort by it and a long name cannot crowd it out.
		topic := fmt.Sprintf(" %02d %s", k+1, s.Run.Name(k))
		addFigure(l.T("Word cloud")+topic, c.cloud(k))
		addFigure(l.T("Top words")+topic, c.Bars(k, barWords, analysis.DefaultLambda))
		addFigure(l.T("Trend")+topic, c.trend(k))
	}
	return inParallel(ctx, counted(report, locale.M("Writing figures and tables"), jobs))
}
