package export

import (
	"bytes"
	"context"
	"image/png"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Pictures and charts stand in a grid of cells, a cell each. Sizes are in pixels.
const (
	tileWidth, tileHeight = 420, 280
	tileGap               = 12
	tilesAcross           = 3
	// A cell's width and height, in Excel's units.
	tileDigits, tilePoints = (tileWidth + tileGap) / 7.0, (tileHeight + tileGap) * 0.75
	// cloudDetail is a picture's pixels to one on the sheet, so that it is sharp on HiDPI.
	cloudDetail = 2
	// mostTrendCharts keeps Excel quick to open the workbook.
	mostTrendCharts = 60
)

func drawCloud(cloud chart.Chart) ([]byte, error) {
	var picture bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err := encoder.Encode(&picture, cloud.Layout(tileWidth, tileHeight, chart.Print()).Image(cloudDetail))
	return picture.Bytes(), err
}

// setUpTiles sizes the cells of a grid for so many tiles, and returns the cell of each.
func (b *book) setUpTiles(sheet string, tiles int) []string {
	b.check(b.SetSheetView(sheet, 0, &excelize.ViewOptions{ShowGridLines: new(false)}))
	b.setUpPage(sheet, portrait) // Lying down, a page would end in the middle of a wide chart.
	b.check(b.SetColWidth(sheet, "A", string(rune('A'+tilesAcross-1)), tileDigits))
	cells := make([]string, tiles)
	for i := range cells {
		cells[i] = b.cellName(i%tilesAcross, i/tilesAcross)
		b.check(b.SetRowHeight(sheet, i/tilesAcross+1, tilePoints))
	}
	return cells
}

func (b *book) writeClouds(ctx context.Context, sheet string, c contents, clouds [][]byte) {
	for k, cell := range b.setUpTiles(sheet, len(clouds)) {
		if b.check(ctx.Err()); b.err != nil {
			return
		}
		b.check(b.AddPictureFromBytes(sheet, cell, &excelize.Picture{Extension: ".png", File: clouds[k], Format: &excelize.GraphicOptions{
			AltText: c.Topic(k) + ": " + c.WordList(k), Positioning: "oneCell", LockAspectRatio: true,
			ScaleX: 1.0 / cloudDetail, ScaleY: 1.0 / cloudDetail,
		}}))
	}
}

// writeCharts adds Excel's own charts, which read the Topics and Trends sheets:
// the topics' sizes, all their trends together, and each one's trend.
func (b *book) writeCharts(name string, c contents, sheets []sheet) {
	topics, trends := sheets[0], c.TrendTable(smoothTrend)
	wide := []*excelize.Chart{b.sharesChart(topics, c.Shares().Title)}
	var small []*excelize.Chart
	if at := slices.IndexFunc(sheets, func(s sheet) bool { return s.table.Title == trends.Title }); at >= 0 {
		var stack *excelize.Chart
		if stack, small = b.trendCharts(sheets[at], c); stack != nil {
			wide = append(wide, stack)
		}
	}
	const wideRows = 2
	const wideTiles = wideRows * tilesAcross
	cells := b.setUpTiles(name, len(wide)*wideTiles+len(small))
	for i, native := range wide {
		b.addChart(name, cells[i*wideTiles], native, tilesAcross, wideRows)
	}
	for i, native := range small {
		b.addChart(name, cells[len(wide)*wideTiles+i], native, 1, 1)
	}
}

// addChart puts a chart over so many tiles.
func (b *book) addChart(sheet, cell string, native *excelize.Chart, across, down float64) {
	font := excelize.Font{Size: 8, Color: "404040"}
	// excelize pins a chart's corners to cells, whose pixels it reckons by its own scale.
	width, height := across*tileDigits*8, down*tilePoints*4/3.4
	native.Dimension = excelize.ChartDimension{Width: uint(width) - tileGap, Height: uint(height) - tileGap}
	native.XAxis.Font, native.YAxis.Font = font, font
	native.VaryColors, native.YAxis.MajorGridLines = new(false), true
	native.Legend = excelize.ChartLegend{Position: "none"}
	if len(native.Series) > 1 {
		native.Legend = excelize.ChartLegend{Position: "bottom", Font: &font}
	}
	b.check(b.AddChart(sheet, cell, native))
}

func (b *book) sharesChart(topics sheet, title string) *excelize.Chart {
	const nameColumn = 1
	share := slices.IndexFunc(topics.table.Columns, func(c findings.Column) bool { return c.Kind == findings.Percent })
	series := b.series(topics, nameColumn, share)
	series.Fill = inkFill(chart.Grey) // One series has one colour, which must be no topic's.
	return &excelize.Chart{
		Type: excelize.Col, Title: chartTitle(title), Series: []excelize.ChartSeries{series}, GapWidth: new(uint(40)),
		YAxis: excelize.ChartAxis{NumFmt: excelize.ChartNumFmt{CustomNumFmt: "0%"}},
	}
}

// trendCharts returns the topics stacked, or nil where they cannot be, and a line for each.
func (b *book) trendCharts(trends sheet, c contents) (stack *excelize.Chart, lines []*excelize.Chart) {
	const mostSeries = 255 // Excel's limit
	const mostLabels = 8
	placeColumn := trends.table.Frozen - 1
	y := excelize.ChartAxis{NumFmt: excelize.ChartNumFmt{CustomNumFmt: "0%"}}
	x := excelize.ChartAxis{TickLabelPosition: excelize.ChartTickLabelLow, TickLabelSkip: 1 + trends.end/mostLabels}
	x.Alignment.TextRotation = -45 // LibreOffice would print level labels over one another.
	if c.Run.Model.Signed {
		y.NumFmt.CustomNumFmt = "General"
	}
	var all []excelize.ChartSeries
	for i, column := range trends.columns {
		k := trends.table.Columns[column].Topic
		if k == findings.None {
			continue
		}
		series := b.series(trends, placeColumn, i)
		series.Fill, series.Line.Width, series.Marker.Symbol = inkFill(chart.Topic(k)), 1.75, "none"
		all = append(all, series)
		if k < mostTrendCharts {
			lines = append(lines, &excelize.Chart{
				Type: excelize.Line, Title: chartTitle(c.Topic(k)), Series: []excelize.ChartSeries{series}, XAxis: x, YAxis: y,
			})
		}
	}
	if c.Run.Model.Signed || len(all) > mostSeries {
		return nil, lines
	}
	stack = &excelize.Chart{Type: excelize.AreaPercentStacked, Title: chartTitle(c.Trends(stackedTrend).Title), Series: all, XAxis: x, YAxis: y}
	return stack, lines
}

// series refers to two columns of a sheet.
func (b *book) series(s sheet, labels, values int) excelize.ChartSeries {
	prefix, header := "'"+s.name+"'!", s.headerRow()
	column := func(i int) string {
		return prefix + b.cellName(i, header+1, true) + ":" + b.cellName(i, header+s.end-s.first, true)
	}
	return excelize.ChartSeries{Name: prefix + b.cellName(values, header, true), Categories: column(labels), Values: column(values)}
}

func chartTitle(text string) excelize.ChartTitle {
	return excelize.ChartTitle{Paragraph: []excelize.RichTextRun{{Text: text, Font: &excelize.Font{Size: 11, Bold: true, Color: "202020"}}}}
}

func inkFill(ink chart.Ink) excelize.Fill {
	return excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{chart.Hex(chart.Print().Color(ink))}}
}
