package chart

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/wenmai/wenmai/widgets/internal/typeface"
)

func inkBox(l label) Rect {
	above, below := l.face.Extent(l.text)
	box := l.bounds()
	box.Y, box.Height = l.y+typeface.Middle*l.face.Size-above, above+below
	return box
}

func TestCloudWordsNeverOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := weighted(rapid.SampledFrom([][]string{chineseWords, englishWords}).Draw(t, "words"))
		words = words[:rapid.IntRange(1, len(words)).Draw(t, "count")]
		steepness, signed := rapid.Float64Range(0, 3).Draw(t, "steepness"), rapid.Bool().Draw(t, "signed")
		for i := range words {
			if words[i].Weight = math.Pow(words[i].Weight, steepness); signed && i%3 == 1 {
				words[i].Weight *= -1
			}
		}
		width, height := rapid.Float64Range(120, 900).Draw(t, "width"), rapid.Float64Range(80, 600).Draw(t, "height")
		scene := Cloud{Words: words}.Layout(width, height, Light())
		labels, sizes := labelsOf(scene), make([]float64, len(words))
		for i, l := range labels {
			box := inkBox(l)
			if box.X < 0 || box.Y < 0 || box.right() > width || box.bottom() > height {
				t.Fatalf("%q leaves the scene", l.text)
			}
			for _, other := range labels[:i] {
				if box.overlaps(inkBox(other)) {
					t.Fatalf("%q overlaps %q", l.text, other.text)
				}
			}
			if hit, ok := scene.HitAt(box.centre().X, box.centre().Y); ok {
				sizes[hit.Index] = l.face.Size
			}
		}
		checkSizesFall(t, sizes)
	})
}

// checkSizesFall takes the sizes of words in order of falling weight, with 0 for one that found no room.
func checkSizesFall(t *rapid.T, sizes []float64) {
	if sizes[0] == 0 {
		t.Fatal("the heaviest word is missing")
	}
	last := sizes[0]
	for i, size := range sizes {
		if size > last {
			t.Fatalf("word %d is larger than a heavier one", i+1)
		}
		if size > 0 {
			last = size
		}
	}
}

func TestCloudIsPacked(t *testing.T) {
	for _, words := range [][]string{chineseWords, englishWords} {
		covered := 0.0
		for _, l := range labelsOf(Cloud{Words: weighted(words)}.Layout(400, 260, Light())) {
			covered += inkBox(l).Width * inkBox(l).Height
		}
		if share := covered / (400 * 260); share < 0.35 {
			t.Errorf("the words cover %.2f of the cloud", share)
		}
	}
}

func TestCloudKeepsItsPolesApart(t *testing.T) {
	scene := Cloud{Words: []Word{{"战", -3, ""}, {"诗", 2, ""}, {"酒", 1, ""}}, Positive: "up", Negative: "down"}.Layout(400, 200, Light())
	war, poem := find(t, scene, "战"), find(t, scene, "诗")
	if war.x <= poem.x || war.color != find(t, scene, "− down").color || poem.color != find(t, scene, "+ up").color || war.color == poem.color {
		t.Errorf("the poles are not told apart: %+v and %+v", poem, war)
	}
	if war.face.Size <= poem.face.Size {
		t.Error("the poles do not share one scale")
	}
}

func BenchmarkCloud(b *testing.B) {
	cloud := Cloud{Words: weighted(chineseWords)}
	for name, size := range map[string]point{"card": {X: 240, Y: 160}, "figure": {X: 800, Y: 500}} {
		b.Run(name+"/layout", func(b *testing.B) {
			for b.Loop() {
				cloud.Layout(size.X, size.Y, Light())
			}
		})
		b.Run(name+"/draw", func(b *testing.B) {
			scene := cloud.Layout(size.X, size.Y, Light())
			for b.Loop() {
				scene.Image(2)
			}
		})
	}
}
