package copies

import (
	"slices"
	"unicode"

	"github.com/wenmai/wenmai/importers/segment"
)

// fingerprints hashes every run of 10 Chinese characters or 30 letters, and keeps
// the same small part of the hashes wherever they occur (Broder's "mod m" sampling).
// Punctuation, spaces, letter case and script are ignored, as editions differ in them.
func fingerprints(text string) []uint64 {
	const (
		// Each step shifts the hash, so that a letter has left it after 64 bits.
		hanShift, letterShift = 6, 2
		hanKept, letterKept   = 16, 48
		mixer                 = 0x9E3779B97F4A7C15
	)
	var prints []uint64
	var hash uint64
	for _, r := range segment.Simplify(text) {
		shift, kept := hanShift, uint64(hanKept)
		if !segment.IsHan(r) {
			if !unicode.IsLetter(r) {
				continue
			}
			r, shift, kept = unicode.ToLower(r), letterShift, letterKept
		}
		hash = hash<<shift + uint64(r)*mixer
		if (hash*mixer>>32)%kept == 0 {
			prints = append(prints, hash)
		}
	}
	slices.Sort(prints)
	return slices.Compact(prints)
}
