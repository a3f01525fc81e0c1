package widgets

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/wenmai/wenmai/widgets/chart"
)

const chapter = "第一回 山中\n雨停了，她推开窗，说道：“今日正好起个诗社。”众人都笑着答应，各自回去预备纸笔，只等海棠开了再聚。\nNobody came that day.\n"

func (r *Reader) positionOf(offset int) fyne.Position {
	for _, line := range r.lines {
		if offset < line.End {
			x, _ := line.stretch(Span{Start: offset})
			return fyne.NewPos(float32(x)+2, float32(line.top)+10)
		}
	}
	return fyne.Position{}
}

func TestReaderTapsSelectsAndTints(t *testing.T) {
	r, club := NewReader(), strings.Index(chapter, "诗社")
	r.SetText(chapter, []int{0})
	tapped := -1
	r.OnTapped = func(offset int, _ fyne.Position) { tapped = offset }
	r.Spans = func(int, int) []Span { return []Span{{club, club + 6, chart.Topic(2)}} }
	window := show(t, r, 400, 300)
	if !r.lines[0].Face.Bold || r.lines[1].Face.Bold || r.bar.Visible() {
		t.Error("want one bold heading, and no bar for a short text")
	}
	if !hasColor(window.Canvas().Capture(), chart.Light().Tint(chart.Topic(2))) {
		t.Error("the span is not tinted")
	}
	test.TapCanvas(window.Canvas(), r.positionOf(club))
	if test.TapCanvas(window.Canvas(), fyne.NewPos(200, 290)); tapped != club {
		t.Errorf("tapped %d, want %d", tapped, club)
	}
	drag(r, r.positionOf(strings.Index(chapter, "都笑")), r.positionOf(club))
	if r.TypedShortcut(&fyne.ShortcutCopy{}); clipboard() != "诗社。”众人" {
		t.Errorf("copied %q", clipboard())
	}
}

func TestReaderScrollsThroughALongBook(t *testing.T) {
	for name, text := range map[string]string{
		"paragraphs":    strings.Repeat(chapter, 20_000),
		"one paragraph": strings.Repeat(strings.ReplaceAll(chapter, "\n", ""), 20_000),
	} {
		r, reported := NewReader(), -1
		r.SetText(text, nil)
		r.OnScrolled = func(offset int) { reported = offset }
		r.ScrollTo(len(text) / 2) // before it has a size
		window := show(t, r, 500, 300)
		middle := r.lines[0]
		if middle.Start > len(text)/2 || middle.End <= len(text)/2 || reported != -1 {
			t.Errorf("%s: the top line is %+v", name, middle.Line)
		}
		test.Scroll(window.Canvas(), fyne.NewPos(99, 99), 0, -5000)
		if test.Scroll(window.Canvas(), fyne.NewPos(99, 99), 0, 5000); reported != middle.Start {
			t.Errorf("%s: down and up again leads to %d, not %d", name, reported, middle.Start)
		}
		key(r, fyne.KeyEnd, fyne.KeyPageDown)
		if _, end := r.VisibleRange(); end != len(text) || len(r.lines) < 6 {
			t.Errorf("%s: the last page has %d lines, to %d", name, len(r.lines), end)
		}
		r.Reveal(1000)
		if start, end := r.VisibleRange(); start >= 1000 || end <= 1000 {
			t.Errorf("%s: Reveal shows %d to %d", name, start, end)
		}
		if key(r, fyne.KeyHome, fyne.KeyUp); reported != 0 || r.hidden != 0 {
			t.Errorf("%s: Home leads to %d", name, reported)
		}
	}
}

func BenchmarkReaderJump(b *testing.B) {
	for name, unit := range map[string]string{"paragraphs": chapter, "one-paragraph": strings.ReplaceAll(chapter, "\n", "")} {
		b.Run("200MB/"+name, func(b *testing.B) {
			r, text, offset := NewReader(), strings.Repeat(unit, 200<<20/len(unit)), 0
			r.SetText(text, nil)
			show(b, r, 1100, 650)
			for b.Loop() {
				offset = (offset + 7_777_777) % len(text)
				r.ScrollTo(offset)
				r.page.Generator(1100, 650)
			}
		})
	}
}
