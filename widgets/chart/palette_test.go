package chart

import (
	"image/color"
	"testing"
)

func contrast(a, b color.NRGBA) float64 {
	return (max(luminance(a), luminance(b)) + 0.05) / (min(luminance(a), luminance(b)) + 0.05)
}

func TestTopicColorsAreLegibleAndDistinct(t *testing.T) {
	for _, theme := range []Theme{Light(), Dark()} {
		seen := map[color.NRGBA]bool{}
		for topic := range 300 {
			c := theme.Color(Topic(topic))
			// 4.5 is WCAG's bar for small text.
			if got := contrast(c, theme.Background); got < 4.5 {
				t.Errorf("topic %d, dark %v: contrast %.2f", topic, theme.Dark, got)
			}
			if got := contrast(theme.Tint(Topic(topic)), theme.Text); got < 7 {
				t.Errorf("text on topic %d's tint, dark %v: contrast %.2f", topic, theme.Dark, got)
			}
			if seen[c] && topic < paletteSize {
				t.Errorf("topic %d repeats a colour", topic)
			}
			seen[c] = true
		}
	}
}

func TestFirstTopicsDifferForColourBlindReaders(t *testing.T) {
	const noticeable = 0.02 // in Oklab
	for _, theme := range []Theme{Light(), Dark()} {
		for a := range 12 {
			for b := range a {
				if got := sight(theme.Color(Topic(a))).apart(sight(theme.Color(Topic(b)))); got < 2*noticeable {
					t.Errorf("topics %d and %d, dark %v: %.3f apart", b, a, theme.Dark, got)
				}
			}
		}
	}
}

func TestScalesReadInGreyscale(t *testing.T) {
	for _, theme := range []Theme{Light(), Dark()} {
		for name, at := range map[string]func(float64) color.NRGBA{
			"sequential": theme.Sequential, "positive": theme.Diverging,
			"negative": func(v float64) color.NRGBA { return theme.Diverging(-v) },
		} {
			for v := 0.05; v <= 1; v += 0.05 {
				if contrast(at(v), theme.Background) <= contrast(at(v-0.05), theme.Background) {
					t.Errorf("%s, dark %v: no stronger at %.2f than before", name, theme.Dark, v)
				}
			}
		}
	}
}
