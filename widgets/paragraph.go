package widgets

import (
	"math"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/widgets/chart"
	"github.com/wenmai/wenmai/widgets/internal/typeface"
	"github.com/wenmai/wenmai/widgets/internal/wrap"
)

// Span is a range of bytes, from Start up to End, tinted with an ink.
type Span struct {
	Start, End int
	Ink        chart.Ink
}

// Paragraph is a label that wraps Chinese and English properly. Its least height
// follows its width. Call Refresh after changing a field.
type Paragraph struct {
	widget.BaseWidget
	Text        string
	Muted, Bold bool
	// ColorName and SizeName choose from the theme; by default as for a label.
	ColorName fyne.ThemeColorName
	SizeName  fyne.ThemeSizeName
	Alignment fyne.TextAlign
	// MaxLines cuts the text short with an ellipsis; 0 shows all.
	MaxLines int
	Spans    []Span
	OnTapped func()

	wrapped wrapping
	lines   []wrap.Line
	shown   []string
}

// wrapping is all that line breaks depend on.
type wrapping struct {
	text  string
	face  typeface.Face
	width float64
	limit int
}

const paragraphMargin = 2 // above and below

// NewParagraph returns a paragraph in the ordinary style.
func NewParagraph(text string) *Paragraph {
	p := &Paragraph{Text: text}
	p.ExtendBaseWidget(p)
	return p
}

// SetText changes the text and refreshes the paragraph.
func (p *Paragraph) SetText(text string) {
	p.Text = text
	p.Refresh()
}

// heightFor returns the height that the paragraph needs at a width.
func (p *Paragraph) heightFor(width float32) float32 {
	p.wrap(width)
	return float32(float64(len(p.lines))*p.lineHeight() + 2*paragraphMargin)
}

func (p *Paragraph) face() typeface.Face {
	name := p.SizeName
	if name == "" {
		name = theme.SizeNameText
	}
	return typeface.Face{Size: float64(theme.Size(name)), Bold: p.Bold}
}

func (p *Paragraph) lineHeight() float64 { return math.Round(1.5 * p.face().Size) }

func (p *Paragraph) wrap(width float32) {
	w := wrapping{p.Text, p.face(), float64(width - 2*theme.InnerPadding()), p.MaxLines}
	if w.width < w.face.Size {
		w.width = 10_000 // Until it has a width, it must not stretch the window's height.
	}
	if w != p.wrapped {
		p.wrapped = w
		p.lines, p.shown = wrap.Limited(w.text, w.face, w.width, w.limit)
	}
}

// CreateRenderer implements [fyne.Widget].
func (p *Paragraph) CreateRenderer() fyne.WidgetRenderer {
	p.ExtendBaseWidget(p)
	r := &renderer{widget: p, minSize: func() fyne.Size { return fyne.NewSize(48, p.heightFor(p.Size().Width)) }}
	// Objects are reused: Fyne lays a widget out again whenever it finds a new
	// one, so making them afresh would keep the window repainting for ever.
	var texts []*canvas.Text
	var tints []*canvas.Rectangle
	r.update = func(size fyne.Size) {
		p.wrap(size.Width)
		face, height, ink := p.face(), p.lineHeight(), theme.Color(p.colorName())
		r.objects = nil
		tinted := 0
		for i, shown := range p.shown {
			x, y := float64(theme.InnerPadding()), paragraphMargin+float64(i)*height
			switch spare := max(float64(size.Width)-2*x-face.Width(shown), 0); p.Alignment {
			case fyne.TextAlignCenter:
				x += spare / 2
			case fyne.TextAlignTrailing:
				x += spare
			}
			for _, span := range p.spansIn(i) {
				if tinted == len(tints) {
					tints = append(tints, &canvas.Rectangle{CornerRadius: 2})
				}
				tint := tints[tinted]
				tint.FillColor = ChartTheme().Tint(span.Ink)
				place(tint, x+face.Width(shown[:span.Start]), y+1.5, face.Width(shown[span.Start:span.End]), height-2)
				r.objects, tinted = append(r.objects, tint), tinted+1
			}
			if i == len(texts) {
				texts = append(texts, &canvas.Text{})
			}
			text := texts[i]
			text.Text, text.Color, text.TextSize, text.TextStyle.Bold = strings.ReplaceAll(shown, "\t", " "), ink, float32(face.Size), face.Bold
			place(text, x, y, face.Width(shown), height)
			text.Refresh()
			r.objects = append(r.objects, text)
		}
		canvas.Refresh(p)
	}
	r.Refresh()
	return r
}

func (p *Paragraph) colorName() fyne.ThemeColorName {
	switch {
	case p.ColorName != "":
		return p.ColorName
	case p.Muted:
		return ColorNameMuted
	}
	return theme.ColorNameForeground
}

// spansIn returns the parts of the spans that a line shows, counted from its start.
func (p *Paragraph) spansIn(line int) (spans []Span) {
	start, shown := p.lines[line].Start, p.shown[line]
	if shown != p.lines[line].Text(p.Text) {
		shown = strings.TrimSuffix(shown, typeface.Ellipsis)
	}
	for _, span := range p.Spans {
		if from, to := max(span.Start-start, 0), min(span.End-start, len(shown)); from < to {
			spans = append(spans, Span{from, to, span.Ink})
		}
	}
	return spans
}

// Tapped implements [fyne.Tappable].
func (p *Paragraph) Tapped(*fyne.PointEvent) {
	if p.OnTapped != nil {
		p.OnTapped()
	}
}

// Cursor implements [desktop.Cursorable].
func (p *Paragraph) Cursor() desktop.Cursor { return pointerIf(p.OnTapped != nil) }
