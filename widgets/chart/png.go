package chart

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/png"
	"io"
	"math"
	"slices"
)

// PrintDPI is the resolution that journals and thesis offices ask for.
const PrintDPI = 300

const (
	unitsPerInch = 96
	mostPixels   = 1 << 27 // half a gigabyte
)

// WritePNG writes the scene at dpi pixels to the inch, and records that in the
// file, so that a word processor places it at its true size.
func (s *Scene) WritePNG(w io.Writer, dpi float64) error {
	scale := dpi / unitsPerInch
	if !(scale > 0 && s.Width*scale*s.Height*scale <= mostPixels) {
		return fmt.Errorf("cannot draw a figure of %.0f × %.0f at %v dpi; choose a smaller size or another resolution", s.Width, s.Height, dpi)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, s.Image(scale)); err != nil {
		return err
	}
	const headerLength = 33 // the signature and the IHDR chunk
	_, err := w.Write(slices.Concat(file.Bytes()[:headerLength], resolutionChunk(dpi), file.Bytes()[headerLength:]))
	return err
}

// resolutionChunk returns a pHYs chunk, which image/png does not write.
func resolutionChunk(dpi float64) []byte {
	perMetre := uint32(math.Round(dpi / 0.0254))
	chunk := append(binary.BigEndian.AppendUint32(nil, 9), "pHYs"...)
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = binary.BigEndian.AppendUint32(chunk, perMetre)
	chunk = append(chunk, 1) // The unit is the metre.
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
}
