package wrap

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

var face = typeface.Face{Size: 10}

const speech = "他笑道：“好！”“真的？”她问（声音很低），又翻开《石头记》……只见——满纸荒唐言。"

func TestPunctuationStaysWithItsWords(t *testing.T) {
	text := strings.Repeat(speech, 5)
	for width := 50.0; width < 300; width += 7 {
		for _, line := range Lines(text, face, width) {
			chars := []rune(line.Text(text))
			if strings.ContainsRune("。，”！？：）》…—", chars[0]) || strings.ContainsRune("“（《", chars[len(chars)-1]) {
				t.Fatalf("at width %v a line reads %q", width, string(chars))
			}
		}
	}
}

func TestEnglishBreaksBetweenWords(t *testing.T) {
	_, got := Limited("“Don’t go,” said the well-known man.\n\nNo.", face, face.Width("said the well-"), 0)
	if want := []string{"“Don’t go,”", "said the well-", "known man.", "", "No."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestLimitEndsInAnEllipsis(t *testing.T) {
	_, got := Limited(strings.Repeat("一二三四五", 10_000), face, 50, 2)
	if want := []string{"一二三四五", "一二三四…"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, got = Limited("一二三四五六\n", face, 50, 2); got[1] != "六" {
		t.Errorf("text that fits was cut: %q", got)
	}
	if _, got = Limited("ab · cdefghijkl", face, 50, 1); got[0] != "ab…" {
		t.Errorf("a separator was left before the ellipsis: %q", got)
	}
}

func TestLinesCoverTheTextAndFit(t *testing.T) {
	piece := rapid.SampledFrom([]string{"诗", "。", "“", "”", " ", "\n", "\r\n", "word", "\xff", "\u200b", "𠀀", "aaaaaaaaaaaaaaaaaaaaaaaa"})
	rapid.Check(t, func(t *rapid.T) {
		text, width := strings.Join(rapid.SliceOf(piece).Draw(t, "text"), ""), rapid.Float64Range(12, 200).Draw(t, "width")
		end := 0
		for _, line := range Lines(text, face, width) {
			if line.Start != end || line.End <= line.Start || face.Width(line.Text(text)) > width+1e-3 {
				t.Fatalf("bad line %+v after %d", line, end)
			}
			end = line.End
		}
		if end != len(text) {
			t.Fatalf("the lines end at %d of %d", end, len(text))
		}
	})
}

func TestBookGivesTheSameLinesFromAnywhere(t *testing.T) {
	text := "第一回\n" + strings.Repeat(speech, 500) + "\n\n" + strings.Repeat("字", 12_000) + "\n" + strings.Repeat("a word. ", 4000)
	forwards := Book{Text: text, Body: face, Heading: typeface.Face{Size: 12, Bold: true}, Width: 300, Headings: []int{0, 20}}
	jumping := forwards
	var lines []BookLine
	for end := 0; end < len(text); end = lines[len(lines)-1].End {
		line := forwards.LineAt(end)
		if line.Start != end || line.Heading != (end == 0) || strings.IndexAny(line.Text(text), "。，”") == 0 {
			t.Fatalf("bad line %+v after %d", line, end)
		}
		lines = append(lines, line)
	}
	for _, want := range slices.Backward(lines) {
		if got := jumping.LineAt(want.End - 1); got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
		if len(jumping.last) > 3*blockSize/60 {
			t.Fatalf("one jump wrapped %d lines", len(jumping.last))
		}
	}
}
