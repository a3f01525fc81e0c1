package chart

import (
	"bufio"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

const (
	svgFonts = "'Noto Sans CJK SC','Source Han Sans SC','PingFang SC','Microsoft YaHei',sans-serif"
	// Above this many cells a heatmap is embedded as a picture, to keep the file small.
	svgMostCells = 6000
)

// WriteSVG writes the scene as one svg element, which serves as a file or inside
// an HTML page. Text stays text, held to its width whichever font shows it.
func (s *Scene) WriteSVG(w io.Writer) error {
	out := &svgWriter{Writer: bufio.NewWriter(w)}
	out.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" `+
		`width="%[1]v" height="%[2]v" viewBox="0 0 %[1]v %[2]v" font-family="%[3]s" `+
		`stroke-linecap="round" stroke-linejoin="round">`+"\n", s.Width, s.Height, svgFonts)
	if s.title != "" {
		out.printf("<title>%s</title>\n", escaped(s.title))
	}
	block{Rect{0, 0, s.Width, s.Height}, s.theme.Background}.writeSVG(out)
	for _, each := range s.shapes {
		each.writeSVG(out)
	}
	out.printf("</svg>\n")
	if out.err != nil {
		return out.err
	}
	return out.Flush()
}

type svgWriter struct {
	*bufio.Writer
	err error
}

// printf writes lengths to two decimals.
func (w *svgWriter) printf(format string, args ...any) {
	for i, arg := range args {
		if length, ok := arg.(float64); ok {
			args[i] = math.Round(length*100) / 100
		}
	}
	fmt.Fprintf(w, format, args...)
}

func (w *svgWriter) points(path []point) {
	for _, p := range path {
		w.printf("%v,%v ", p.X, p.Y)
	}
}

func escaped(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // A Builder never fails.
	return b.String()
}

// painted returns the attributes that give a fill or stroke its colour.
func painted(part string, c color.NRGBA) string {
	attributes := fmt.Sprintf(`%s="%s"`, part, Hex(c))
	if c.A != 255 {
		attributes += fmt.Sprintf(` %s-opacity="%.2f"`, part, float64(c.A)/255)
	}
	return attributes
}

func (b block) writeSVG(w *svgWriter) {
	if b.Width > 0 && b.Height > 0 {
		w.printf(`<rect x="%v" y="%v" width="%v" height="%v" %s/>`+"\n", b.X, b.Y, b.Width, b.Height, painted("fill", b.color))
	}
}

func (l stroke) writeSVG(w *svgWriter) {
	w.printf(`<polyline fill="none" stroke-width="%v" %s`, l.width, painted("stroke", l.color))
	if len(l.dashes) > 0 {
		w.printf(` stroke-dasharray="%s"`, strings.Trim(fmt.Sprint(l.dashes), "[]"))
	}
	w.printf(` points="`)
	w.points(l.path)
	w.printf("\"/>\n")
}

func (b band) writeSVG(w *svgWriter) {
	corners := slices.Concat(b.upper, b.lower)
	slices.Reverse(corners[len(b.upper):])
	polygon{corners, b.color}.writeSVG(w)
}

func (p polygon) writeSVG(w *svgWriter) {
	w.printf(`<polygon %s points="`, painted("fill", p.color))
	w.points(p.corners)
	w.printf("\"/>\n")
}

func (d disc) writeSVG(w *svgWriter) {
	w.printf(`<circle cx="%v" cy="%v" `, d.centre.X, d.centre.Y)
	if d.inner > 0 {
		w.printf(`r="%v" fill="none" stroke-width="%v" %s/>`+"\n", (d.radius+d.inner)/2, d.radius-d.inner, painted("stroke", d.color))
	} else {
		w.printf(`r="%v" %s/>`+"\n", d.radius, painted("fill", d.color))
	}
}

func (l label) writeSVG(w *svgWriter) {
	if l.text == "" {
		return
	}
	w.printf(`<text x="%v" y="%v" font-size="%v" textLength="%v" lengthAdjust="spacingAndGlyphs" %s`,
		l.x, l.y+typeface.Middle*l.face.Size, l.face.Size, l.face.Width(l.text), painted("fill", l.color))
	switch l.anchor {
	case centred:
		w.printf(` text-anchor="middle"`)
	case trailing:
		w.printf(` text-anchor="end"`)
	}
	if l.face.Bold {
		w.printf(` font-weight="bold"`)
	}
	if l.angle != 0 {
		w.printf(` transform="rotate(%v %v %v)"`, -l.angle*180/math.Pi, l.x, l.y)
	}
	w.printf(` xml:space="preserve">%s</text>`+"\n", escaped(l.text))
}

func (m mosaic) writeSVG(w *svgWriter) {
	// A nested svg clips without an id, which would clash between figures on one page.
	w.printf(`<svg x="%[1]v" y="%[2]v" width="%[3]v" height="%[4]v" viewBox="%[1]v %[2]v %[3]v %[4]v" shape-rendering="crispEdges">`+"\n",
		m.clip.X, m.clip.Y, m.clip.Width, m.clip.Height)
	defer w.printf("</svg>\n")
	rows := len(m.colors) / m.columns
	if len(m.colors) <= svgMostCells {
		width, height := m.Width/float64(m.columns), m.Height/float64(rows)
		for i, c := range m.colors {
			// Each cell reaches under the next, or viewers show hairlines between them.
			block{Rect{m.X + float64(i%m.columns)*width, m.Y + float64(i/m.columns)*height, width + 0.5, height + 0.5}, c}.writeSVG(w)
		}
		return
	}
	// Cells are several pixels wide, for viewers that smooth every picture.
	across, down := max(1, int(m.Width)/m.columns), max(1, int(m.Height)/rows)
	picture := image.NewNRGBA(image.Rect(0, 0, m.columns*across, rows*down))
	for y := range rows * down {
		for x := range m.columns * across {
			picture.SetNRGBA(x, y, m.colors[y/down*m.columns+x/across])
		}
	}
	w.printf(`<image x="%v" y="%v" width="%v" height="%v" preserveAspectRatio="none" image-rendering="optimizeSpeed" `+
		`xlink:href="data:image/png;base64,`, m.X, m.Y, m.Width, m.Height)
	encoder := base64.NewEncoder(base64.StdEncoding, w)
	if err := png.Encode(encoder, picture); err != nil {
		w.err = err
	}
	encoder.Close()
	w.printf("\"/>\n")
}

func (n inlay) writeSVG(w *svgWriter) {
	w.printf(`<g transform="translate(%v %v)">`+"\n", n.at.X, n.at.Y)
	for _, each := range n.scene.shapes {
		each.writeSVG(w)
	}
	w.printf("</g>\n")
}
