package importers

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/wenmai/wenmai/importers/internal/decode"
	"github.com/wenmai/wenmai/importers/internal/prose"
	"github.com/wenmai/wenmai/importers/internal/sniff"
)

// Preview is how a file's opening reads in one encoding.
type Preview struct {
	Encoding Encoding
	// Text is one line of up to 120 characters.
	Text string
	// Garbled is set where more than a few characters are plainly wrong.
	Garbled bool
}

// Previews returns a text file's opening in each of Encodings, those that are
// not garbled first, for the user to choose by. Other formats have none.
func Previews(data []byte) []Preview {
	const sampleSize, fewInHundred = 64 << 10, 2
	if format, _ := sniff.Format(data); format != sniff.Plain || len(data) == 0 {
		return nil
	}
	var previews []Preview
	for _, encoding := range Encodings() {
		decoded, err := decode.Text(context.Background(), data[:min(len(data), sampleSize)], encoding.Name)
		if err != nil {
			continue
		}
		text := decode.Visible(decoded.Text)
		garbled := decode.IsBinary(decoded.Text) || decode.Garbled(text)*100 > fewInHundred*utf8.RuneCountInString(text)
		previews = append(previews, Preview{encoding, tellingLine(text), garbled})
	}
	slices.SortStableFunc(previews, func(a, b Preview) int { return cmp.Compare(rank(a), rank(b)) })
	return previews
}

func rank(p Preview) int {
	if p.Garbled {
		return 1
	}
	return 0
}

// tellingLine starts shortly before the first character beyond ASCII, where encodings begin to differ.
func tellingLine(text string) string {
	const lead, length = 20, 120
	start := max(0, strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })-lead)
	runes := []rune(prose.Tidy(text[start:min(len(text), start+8*length)]))
	return string(runes[:min(len(runes), length)])
}

// isLegible reports whether some encoding makes a text of the bytes.
func isLegible(data []byte) bool {
	const fewestBytes = 32 // Any fewer are a text in some encoding.
	previews := Previews(data)
	return len(data) >= fewestBytes && len(previews) > 0 && !previews[0].Garbled
}
