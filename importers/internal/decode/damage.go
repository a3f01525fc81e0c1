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
	var t damageTally
	var before rune
	for _, r := range text {
		t.all++
		switch {
		case r < 0x80:
		case 0x4E00 <= r && r <= 0x9FFF && r != '斤':
			t.han++
		default:
			t.add(before, r)
		}
		before = r
	}
	count := t.lost + t.pairs
	if t.han > 10*t.strays {
		count += t.strays
	}
	if t.accented*3 > t.all && t.accented >= 4 {
		count = t.lost + t.accented
	}
	if count*2000 < t.all && (count-t.lost)*5000 < t.all {
		return 0
	}
	return count
}

// damageTally counts characters, and those of them that may be signs of a wrong encoding.
type damageTally struct{ all, han, lost, strays, accented, pairs int }

func (t *damageTally) add(before, r rune) {
	switch {
	case r == '斤':
		t.han++
		if before == '锟' { // U+FFFD twice, read as GBK.
			t.lost += 3
		}
	case r == unicode.ReplacementChar || 0xE000 <= r && r <= 0xF8FF:
		t.lost++
	case r <= 0xFF:
		t.accented++
		if r < 0xC0 && (before == 'Ã' || before == 'Â') { // UTF-8 read as Latin-1.
			t.pairs += 2
		}
	case r == '€' && before == 'â':
		t.pairs += 3
	case 0x370 <= r && r < 0x500 || 0x3040 <= r && r < 0x3130 || 0xFF61 <= r && r < 0xFFA0:
		if 0x3040 <= before && before <= 0x9FFF {
			t.strays++ // Greek, Cyrillic, kana or bopomofo inside a Chinese sentence.
		}
	}
}
