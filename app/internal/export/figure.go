package export

import (
	"context"
	"io"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/safefile"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Sizes are in 1/96 inch. A figure as wide as the text of an A4 page needs no
// scaling there, so its labels keep their size.
const (
	pageWidth, pageHeight = 640, 900
	mostHeight            = 4000
)

// Figure writes a figure as .png at print resolution or as .svg, as path ends.
func Figure(ctx context.Context, path string, figure present.Figure) error {
	return writeScene(ctx, path, layOut(figure.Chart))
}

func writeScene(ctx context.Context, path string, scene *chart.Scene) error {
	switch extension(path) {
	case ".png":
		return safefile.Write(ctx, path, func(w io.Writer) error { return scene.WritePNG(w, chart.PrintDPI) })
	case ".svg":
		return safefile.Write(ctx, path, scene.WriteSVG)
	}
	return unknownFormat(path, ".png .svg")
}

// layOut arranges a chart for paper, at a size that suits what it holds.
func layOut(c chart.Chart) *chart.Scene {
	width, height := float64(pageWidth), 400.0
	switch c := c.(type) {
	case interface{ NaturalHeight() float64 }:
		height = min(max(c.NaturalHeight(), 160), mostHeight)
	case chart.Heatmap:
		const labels, cell = 240, 18
		// Every topic keeps its label, where those of chapters may thin out.
		if c.ColumnInk != nil {
			width = max(width, min(float64(labels+cell*c.Columns), mostHeight))
		}
		height = min(float64(labels+cell*c.Rows), pageHeight)
	case chart.Panels:
		each := 220
		if len(c.Charts) > 0 && isNetwork(c.Charts[0]) {
			each = pageHeight / 2
		}
		height = max(height, min(float64(each*len(c.Charts)), pageHeight))
	case chart.Scatter, chart.Network:
		height = 560
	case chart.Sparkline, chart.Strip:
		height = 80
	}
	return c.Layout(width, height, chart.Print())
}

func isNetwork(c chart.Chart) bool {
	_, is := c.(chart.Network)
	return is
}
