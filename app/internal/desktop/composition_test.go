package desktop

import (
	"strings"
	"testing"
)

func TestKeysOfTheInputMethodAreKnown(t *testing.T) {
	// + is a character's arrival, and ! marks the keys that the input method takes.
	for name, keys := range map[string]string{
		"plain typing":           "A + B + BackSpace Return Escape",
		"spelling given up":      "C H A Escape! Escape",
		"letters taken as typed": "C H A Return! + + + Return",
		"a word chosen":          "C H A Down! Space! + Return",
		"spelling rubbed out":    "C H BackSpace! BackSpace! BackSpace Return",
	} {
		var c Composition
		for i, event := range strings.Fields(keys) {
			key, want := strings.CutSuffix(event, "!")
			if key == "+" {
				c.Character()
			} else if got := c.Takes(key); got != want {
				t.Errorf("%s: key %d, %s: taken is %v", name, i+1, key, got)
			}
		}
	}
}
