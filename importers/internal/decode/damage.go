package decode

import (
	"strings"
	"unicode"
)

// IsBinary reports whether a text's start has more control characters than any writing has.
func IsBinary(text string) bool {
	// An unfinished download is padded with zeros.
	padded := text != ""
	text = strings.TrimRight(text, "\x00")
	text = text[:min(len(text), 64<<10)]
	controls := 0
	for i := range len(text) {
		if b := text[i]; b < '\t' || '\r' < b && b < ' ' && b != 0x1A && b != 0x1B {
			controls++
		}
	}
	return padded && text == "" || controls >= 2 && controls*50 > len(text)
}

// Garbled counts the characters that a wrong encoding leaves, whether now or
// when the file was made, if there are enough for a reader to notice. A sound
// Chinese novel has a hundred or so, for characters that its encoding lacks.
func Garbled(text string) int {
	var all, han, lost, strays, accented, pairs int
	var before rune
	for _, r := range text {
		switch all++; {
		case r < 0x80:
		case 0x4E00 <= r && r <= 0x9FFF:
			if han++; before == '锟' && r == '斤' { // U+FFFD twice, read as GBK.
				lost += 3
			}
		case r == unicode.ReplacementChar || 0xE000 <= r && r <= 0xF8FF:
			lost++
		case r <= 0xFF:
			if accented++; r < 0xC0 && (before == 'Ã' || before == 'Â') { // UTF-8 read as Latin-1.
				pairs += 2
			}
		case r == '€' && before == 'â':
			pairs += 3
		case 0x370 <= r && r < 0x500 || 0x3040 <= r && r < 0x3130 || 0xFF61 <= r && r < 0xFFA0:
			if 0x3040 <= before && before <= 0x9FFF {
				strays++ // Greek, Cyrillic, kana or bopomofo inside a Chinese sentence.
			}
		}
		before = r
	}
	count := lost + pairs
	if han > 10*strays {
		count += strays
	}
	if accented*3 > all && accented >= 4 {
		count = lost + accented
	}
	if count*2000 < all && (count-lost)*5000 < all {
		return 0
	}
	return count
}
