package chart

import (
	"bytes"
	"encoding/binary"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// inked returns the share of pixels that differ from the background.
func inked(img *image.RGBA, background color.NRGBA) float64 {
	count := 0
	for pixel := range slices.Chunk(img.Pix, 4) {
		if pixel[0] != background.R || pixel[1] != background.G || pixel[2] != background.B {
			count++
		}
	}
	return 4 * float64(count) / float64(len(img.Pix))
}

func labelsOf(s *Scene) (labels []label) {
	for _, each := range s.shapes {
		if l, ok := each.(label); ok && l.text != "" {
			labels = append(labels, l)
		}
	}
	return labels
}

func find(t *testing.T, s *Scene, text string) label {
	t.Helper()
	for _, l := range labelsOf(s) {
		if l.text == text {
			return l
		}
	}
	t.Fatalf("the scene has no label %q", text)
	return label{}
}

func svgOf(t rapid.TB, s *Scene) string {
	var svg strings.Builder
	if err := s.WriteSVG(&svg); err != nil {
		t.Fatal(err)
	}
	return svg.String()
}

func TestLabelsStayInsideAndApart(t *testing.T) {
	for name, c := range samples("Title") {
		if _, ok := c.(Cloud); ok {
			continue // Words are packed by their ink, which is tighter than a line's box.
		}
		for _, size := range []point{{X: 380, Y: 260}, {X: 640, Y: 400}, {X: 1100, Y: 640}} {
			labels := slices.DeleteFunc(labelsOf(c.Layout(size.X, size.Y, Light())), func(l label) bool { return l.angle != 0 })
			for i, l := range labels {
				box := l.bounds().grown(-1)
				if box.X < 0 || box.Y < 0 || box.right() > size.X || box.bottom() > size.Y {
					t.Errorf("%s at %v: %q leaves the scene", name, size, l.text)
				}
				for _, other := range labels[:i] {
					if box.overlaps(other.bounds().grown(-1)) {
						t.Errorf("%s at %v: %q overlaps %q", name, size, l.text, other.text)
					}
				}
			}
		}
	}
}

func TestLayoutIsTheSameInParallel(t *testing.T) {
	var group sync.WaitGroup
	for name, c := range samples("Title") {
		pictures := make([][]byte, 2)
		for i := range pictures {
			group.Go(func() { pictures[i] = c.Layout(320, 220, Dark()).Image(1.25).Pix })
		}
		group.Wait()
		if !bytes.Equal(pictures[0], pictures[1]) {
			t.Errorf("%s differs between two layouts", name)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	const hostile = `<script>"a"&'b'</script>`
	charts := samples(hostile)
	delete(charts, "sparkline") // It has no text.
	charts["word"] = Cloud{Words: []Word{{Text: hostile[:11], Weight: 2}, {Text: "\x00\xff", Weight: 1}}, Note: hostile}
	charts["large"] = Heatmap{Title: hostile, Rows: 900, Columns: 20, Value: func(r, c int) float64 { return float64(r * c) }}
	for name, c := range charts {
		decoder, found := xml.NewDecoder(strings.NewReader(svgOf(t, c.Layout(640, 400, Print())))), false
		for inText := false; ; {
			token, err := decoder.Token()
			if errors.Is(err, io.EOF) {
				break
			} else if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			switch token := token.(type) {
			case xml.StartElement:
				if inText = token.Name.Local == "text"; token.Name.Local == "script" {
					t.Errorf("%s has a script element", name)
				}
			case xml.CharData:
				found = found || inText && string(token) == hostile
			}
		}
		if !found {
			t.Errorf("%s lost its text", name)
		}
	}
}

func TestPNGRecordsItsResolution(t *testing.T) {
	var file bytes.Buffer
	scene := samples("")["bars"].Layout(192, 96, Print())
	if err := scene.WritePNG(&file, PrintDPI); err != nil {
		t.Fatal(err)
	}
	_, chunk, _ := bytes.Cut(file.Bytes(), []byte("pHYs"))
	if perMetre := binary.BigEndian.Uint32(chunk); perMetre != 11811 {
		t.Errorf("%d pixels a metre, want 11811", perMetre)
	}
	if img, err := png.Decode(&file); err != nil || img.Bounds().Size() != image.Pt(600, 300) {
		t.Errorf("want two inches by one; error %v", err)
	}
	if scene.WritePNG(io.Discard, 1e6) == nil {
		t.Error("a picture too large for memory was not refused")
	}
}

func TestOddDataAndSizesAreDrawn(t *testing.T) {
	number := rapid.OneOf(rapid.Float64Range(-5, 5), rapid.SampledFrom([]float64{0, 1, 1e-12, 1e12, math.NaN(), math.Inf(1), math.Inf(-1)}))
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(number, 0, 9).Draw(t, "values")
		var words []Word
		var bars []Bar
		var intervals []Interval
		var points []Point
		var merges []Merge
		names := chineseWords[:len(values)]
		for i, v := range values {
			other := values[len(values)-1-i]
			words, bars = append(words, Word{Text: names[i], Weight: v}), append(bars, Bar{Label: names[i], Value: v})
			intervals = append(intervals, Interval{Value: v, Low: other, High: v})
			points = append(points, Point{X: v, Y: other, Size: values[i/2], Label: names[i]})
			merges = append(merges, Merge{2 * i, 2*i + 1, v})
		}
		series := []Series{{Name: "a", Values: values}, {Name: "b", Values: values[:len(values)/2]}}
		width, height := rapid.Float64Range(0, 260).Draw(t, "width"), rapid.Float64Range(0, 180).Draw(t, "height")
		for _, c := range []Chart{Cloud{Words: words}, Bars{Bars: bars}, Intervals{Intervals: intervals}, Sparkline{Values: values},
			Strip{Values: values}, Lines{Series: series}, Lines{Series: series, Labels: names}, Stream{Series: series},
			Scatter{Points: points}, Scatter{Points: points, Map: true}, Dendrogram{Labels: names, Merges: merges},
			Panels{Charts: []Chart{Lines{Series: series}, &Lines{}}, SameScale: true},
			Heatmap{Rows: len(values), Columns: 2, Merges: merges, Value: func(r, c int) float64 { return values[r/(c+1)] }},
		} {
			scene := c.Layout(width, height, Print())
			scene.Image(1)
			scene.HitAt(width/2, height/2)
			if svg := svgOf(t, scene); strings.Contains(svg, "NaN") || strings.Contains(svg, "Inf") {
				t.Fatalf("%T has a position that is not a number", c)
			}
		}
	})
}

func TestHitsNameWhatIsUnderThePoint(t *testing.T) {
	ramp := []Series{{Name: "low", Values: []float64{1, 1, 1}}, {Name: "high", Values: []float64{3, 4, 3}}}
	inPlot := func(across, down float64) func(*Scene) point {
		return func(s *Scene) point {
			return point{X: s.Plot.X + across*s.Plot.Width, Y: s.Plot.Y + down*s.Plot.Height}
		}
	}
	onLabel := func(text string) func(*Scene) point {
		return func(s *Scene) point { return find(t, s, text).bounds().centre() }
	}
	merges := []Merge{{2, 0, 1}, {3, 1, 2}} // orders the leaves 2, 0, 1
	for name, test := range map[string]struct {
		chart Chart
		at    func(*Scene) point
		want  Hit
	}{
		"cloud":      {Cloud{Words: []Word{{"诗", 1, ""}, {"海棠", 2, ""}}}, onLabel("海棠"), Hit{Index: 1, Text: "海棠  2"}},
		"bars":       {Bars{Bars: []Bar{{Label: "a"}, {Label: "b", Value: 0.5}}, Axis: Axis{Format: Percent}}, onLabel("b"), Hit{Index: 1, Text: "b  50%"}},
		"intervals":  {Intervals{Intervals: []Interval{{}, {Label: "b", Value: 1, Low: -1, High: 2}}}, onLabel("b"), Hit{Index: 1, Text: "b\n1  [−1, 2]"}},
		"strip":      {Strip{Values: make([]float64, 1000)}, inPlot(0.2505, 0.5), Hit{Index: 250}},
		"lines":      {Lines{Series: ramp, Labels: []string{"一", "二", "三"}}, inPlot(0.5, 0.1), Hit{Index: 1, Series: 1, Text: "二\nhigh  4"}},
		"stream":     {Stream{Series: ramp}, inPlot(0.95, 0.95), Hit{Index: 2, Text: "2\nlow  1"}},
		"panels":     {Panels{Columns: 2, Charts: []Chart{Strip{}, Strip{Values: []float64{1, 2}}}}, inPlot(0.9, 0.5), Hit{Index: 1, Panel: 1}},
		"map":        {Scatter{Map: true, Points: []Point{{X: -1}, {Label: "middle"}, {X: 1}}}, inPlot(0.5, 0.5), Hit{Index: 1, Text: "middle"}},
		"dendrogram": {Dendrogram{Labels: []string{"a", "b", "c"}, Merges: merges}, inPlot(0.5, 0.1), Hit{Index: 2, Text: "c"}},
		"heatmap": {Heatmap{Rows: 3, Columns: 2, Merges: merges, Value: func(r, c int) float64 { return float64(10*r + c) }},
			inPlot(0.9, 0.1), Hit{Index: 2, Series: 1, Text: "3\n2  21"}},
	} {
		scene := test.chart.Layout(500, 300, Light())
		at := test.at(scene)
		if got, ok := scene.HitAt(at.X, at.Y); !ok || got != test.want {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, ok, test.want)
		}
		if _, ok := scene.HitAt(-20, -20); ok {
			t.Errorf("%s has a hit outside itself", name)
		}
	}
}

func TestNumbersAreWrittenShort(t *testing.T) {
	for value, want := range map[float64]string{0: "0", 0.1 + 0.2: "0.3", -12.345: "−12.3", 99.99: "100", 1234567: "1,234,567", 0.00012345: "0.000123", 1e-7: "1e-07"} {
		if got := Number(value); got != want {
			t.Errorf("Number(%v) = %q, want %q", value, got, want)
		}
	}
	for value, want := range map[float64]string{0.062: "6.2%", 1: "100%", -0.25: "−25%", 0.00891: "0.89%", 0.0004: "0.04%"} {
		if got := Percent(value); got != want {
			t.Errorf("Percent(%v) = %q, want %q", value, got, want)
		}
	}
}
