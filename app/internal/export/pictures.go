package export

import (
	"bytes"
	"context"
	"image/png"

	"github.com/xuri/excelize/v2"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Pictures and charts stand in a grid of cells, a cell each. Sizes are in pixels.
const (
	tileWidth, tileHeight = 420, 280
	tileGap               = 12
	tilesAcross           = 3
	// A cell's width and height, in Excel's units.
	tileDigits, tilePoints = (tileWidth + tileGap) / 7.0, (tileHeight + tileGap) * 0.75
	// pictureDetail is a picture's pixels to one on the sheet, so that it is sharp on HiDPI.
	pictureDetail = 2
)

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

// gallerySheet is a sheet of pictures, with the PNG of each once it is drawn.
type gallerySheet struct {
	name     string
	pictures []present.Picture
	drawn    [][]byte
}

// drawings returns the jobs that draw the pictures.
func (g gallerySheet) drawings() []func() error {
	return present.Each(len(g.pictures), func(i int) func() error {
		return func() error {
			var picture bytes.Buffer
			encoder := png.Encoder{CompressionLevel: png.BestSpeed}
			err := encoder.Encode(&picture, g.pictures[i].Chart.Layout(tileWidth, tileHeight, chart.Print()).Image(pictureDetail))
			g.drawn[i] = picture.Bytes()
			return err
		}
	})
}

func (b *book) writeGallery(ctx context.Context, g gallerySheet) {
	for i, cell := range b.setUpTiles(g.name, len(g.pictures)) {
		b.check(ctx.Err())
		if b.err != nil {
			return
		}
		b.check(b.AddPictureFromBytes(g.name, cell, &excelize.Picture{Extension: ".png", File: g.drawn[i], Format: &excelize.GraphicOptions{
			AltText: g.pictures[i].Description, Positioning: "oneCell", LockAspectRatio: true,
			ScaleX: 1.0 / pictureDetail, ScaleY: 1.0 / pictureDetail,
		}}))
	}
}
