// Genicon draws an SVG icon as a PNG, a Windows icon and a macOS icon.
package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"log"
	"os"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

func main() {
	if len(os.Args) != 5 {
		log.Fatal("usage: genicon SOURCE.svg OUT.png OUT.ico OUT.icns")
	}
	icon, err := oksvg.ReadIcon(os.Args[1], oksvg.StrictErrorMode)
	check(err)
	check(os.WriteFile(os.Args[2], draw(icon, 256), 0o644))
	check(os.WriteFile(os.Args[3], windowsIcon(icon), 0o644))
	check(os.WriteFile(os.Args[4], macIcon(icon), 0o644))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// draw returns the icon as a PNG, size pixels square.
func draw(icon *oksvg.SvgIcon, size int) []byte {
	scale := float64(size) / icon.ViewBox.W
	icon.SetTarget(0, 0, float64(size), float64(size))
	canvas := image.NewRGBA(image.Rect(0, 0, size, size))
	dasher := rasterx.NewDasher(size, size, rasterx.NewScannerGV(size, size, canvas, canvas.Bounds()))
	for _, path := range icon.SVGPaths {
		path.LineWidth *= scale // oksvg scales a path but not its stroke.
		path.DrawTransformed(dasher, 1, icon.Transform)
	}
	var out bytes.Buffer
	check(png.Encode(&out, canvas))
	return out.Bytes()
}

// windowsIcon returns an .ico file: a directory, then a PNG for each size.
func windowsIcon(icon *oksvg.SvgIcon) []byte {
	const headerSize, entrySize = 6, 16
	sizes := []int{16, 24, 32, 48, 64, 256}
	le := binary.LittleEndian
	directory := le.AppendUint16([]byte{0, 0, 1, 0}, uint16(len(sizes)))
	var images []byte
	for _, size := range sizes {
		data := draw(icon, size)
		// Width and height (0 means 256), no palette, one plane, 32 bits a pixel.
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0)
		directory = le.AppendUint32(directory, uint32(len(data)))
		directory = le.AppendUint32(directory, uint32(headerSize+entrySize*len(sizes)+len(images)))
		images = append(images, data...)
	}
	return append(directory, images...)
}

// macIcon returns an .icns file: a chunk that holds a chunk for each size.
func macIcon(icon *oksvg.SvgIcon) []byte {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var images []byte
	for _, entry := range []struct {
		kind string
		size int
	}{{"ic11", 32}, {"ic12", 64}, {"ic07", 128}, {"ic08", 256}, {"ic09", 512}, {"ic10", 1024}} {
		images = append(images, chunk(entry.kind, draw(icon, entry.size))...)
	}
	return chunk("icns", images)
}
