package desktop

import (
	"image"
	"testing"
)

func TestTheWindowComesBackWithinAScreen(t *testing.T) {
	laptop, second := image.Rect(0, 0, 1920, 1008), image.Rect(-2560, 0, 0, 1400)
	both := []image.Rectangle{laptop, second}
	for name, c := range map[string]struct {
		last  Placement
		areas []image.Rectangle
		start image.Point
		want  Placement
	}{
		"first start":         {Placement{}, both, image.Pt(1340, 720), Placement{Frame: image.Rect(290, 144, 1630, 864)}},
		"first start at 150%": {Placement{}, both, image.Pt(2010, 1080), Placement{laptop, true}},
		"on the second screen": {Placement{image.Rect(-2000, 50, 100, 1200), true}, both, image.Point{},
			Placement{image.Rect(-2100, 50, 0, 1200), true}},
		"that screen unplugged": {Placement{Frame: image.Rect(-2000, 50, -700, 1200)}, both[:1], image.Point{},
			Placement{Frame: image.Rect(0, 0, 1300, 1008)}},
	} {
		home := t.TempDir()
		c.last.Save(home)
		last := LoadPlacement(home)
		if got := last.Within(c.areas[last.Screen(c.areas)], c.start); got != c.want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestTheScaleShrinksOnlyWhereTheViewsWouldNotFit(t *testing.T) {
	for _, c := range []struct {
		area        image.Point
		asked, want float64
	}{
		{image.Pt(1920, 1020), 1.25, 1.25},
		{image.Pt(1920, 1008), 1.5, 1.5},
		{image.Pt(1920, 984), 2, 1.5},
		{image.Pt(2880, 1704), 2, 2},
		{image.Pt(1366, 708), 1.25, 1.1},
		{image.Pt(1024, 560), 1, 1},
	} {
		if got := UsableScale(c.asked, c.area); got != c.want {
			t.Errorf("%v at %v: got %v, want %v", c.area, c.asked, got, c.want)
		}
	}
}
