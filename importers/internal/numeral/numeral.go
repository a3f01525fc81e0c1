// Package numeral reads whole numbers as headings and file names write them.
package numeral

import (
	"strings"
	"unicode/utf8"
)

// maxRunes bounds a numeral, which keeps values far from overflow.
const maxRunes = 12

// digit returns the value of an Arabic or Chinese digit, or -1.
func digit(r rune) int {
	switch {
	case '0' <= r && r <= '9':
		return int(r - '0')
	case '０' <= r && r <= '９':
		return int(r - '０')
	}
	switch r {
	case '零', '〇', '○', '◯', 'Ｏ', 'Ο':
		return 0
	case '一', '壹':
		return 1
	case '二', '两', '兩', '贰', '貳':
		return 2
	case '三', '叁', '參':
		return 3
	case '四', '肆':
		return 4
	case '五', '伍':
		return 5
	case '六', '陆', '陸':
		return 6
	case '七', '柒':
		return 7
	case '八', '捌':
		return 8
	case '九', '玖':
		return 9
	}
	return -1
}

// unit returns the value of a Chinese character for tens or more, or 0.
func unit(r rune) int {
	switch r {
	case '十', '拾':
		return 10
	case '廿':
		return 20
	case '卅':
		return 30
	case '卌':
		return 40
	case '百', '佰':
		return 100
	case '千', '仟':
		return 1000
	}
	return 0
}

// IsArabic reports whether r is a digit from 0 to 9, of either width.
func IsArabic(r rune) bool { return '0' <= r && r <= '9' || '０' <= r && r <= '９' }

// Span returns the length in bytes of the Arabic or Chinese numeral that s starts with.
func Span(s string) int {
	first, _ := utf8.DecodeRuneInString(s)
	count := 0
	for i, r := range s {
		isZero := digit(r) == 0 && i > 0 // Typists mix zeros freely: 一0五.
		if digit(r) < 0 && unit(r) == 0 || IsArabic(r) != IsArabic(first) && !isZero || count == maxRunes {
			return i
		}
		count++
	}
	return len(s)
}

// Parse reads the whole of s as an Arabic or Chinese numeral: 106, １０６, 一百零六,
// 一〇六 or 一百六. The last is 106, as the old novels have it, not the spoken 160.
func Parse(s string) (int, bool) {
	if s == "" || Span(s) != len(s) {
		return 0, false
	}
	total, pending, lastUnit := 0, 0, 10_000
	for _, r := range s {
		u := unit(r)
		if u == 0 {
			if total > 0 && pending > 0 && lastUnit <= 40 {
				return 0, false
			}
			pending = pending*10 + digit(r)
			continue
		}
		if u >= lastUnit || pending > 9 {
			return 0, false
		}
		total, pending, lastUnit = total+max(pending, 1)*u, 0, u
	}
	return total + pending, true
}

// Roman reads the whole of s as a Roman numeral, in either case or in the
// characters Ⅰ to Ⅻ.
func Roman(s string) (int, bool) {
	if r, size := utf8.DecodeRuneInString(s); size == len(s) && 'Ⅰ' <= r && r <= 'Ⅻ' {
		return int(r-'Ⅰ') + 1, true
	}
	if len(s) > maxRunes {
		return 0, false
	}
	s = strings.ToUpper(s)
	total := 0
	for _, step := range romanSteps {
		for n := 0; n < step.most && strings.HasPrefix(s, step.letters); n++ {
			s, total = s[len(step.letters):], total+step.value
		}
	}
	return total, s == "" && total > 0
}

var romanSteps = []struct {
	letters     string
	value, most int
}{
	{"CD", 400, 1}, {"C", 100, 3}, {"XC", 90, 1}, {"L", 50, 1}, {"XL", 40, 1},
	{"X", 10, 4}, {"IX", 9, 1}, {"V", 5, 1}, {"IV", 4, 1}, {"I", 1, 4},
}

var englishWords = func() map[string]int {
	words := map[string]int{"hundred": 100, "hundredth": 100}
	small := "one first,two second,three third,four fourth,five fifth,six sixth,seven seventh," +
		"eight eighth,nine ninth,ten tenth,eleven eleventh,twelve twelfth,thirteen thirteenth," +
		"fourteen fourteenth,fifteen fifteenth,sixteen sixteenth,seventeen seventeenth," +
		"eighteen eighteenth,nineteen nineteenth"
	for i, pair := range strings.Split(small, ",") {
		for word := range strings.FieldsSeq(pair) {
			words[word] = i + 1
		}
	}
	for i, stem := range strings.Fields("twent thirt fort fift sixt sevent eight ninet") {
		words[stem+"y"], words[stem+"ieth"] = 10*(i+2), 10*(i+2)
	}
	return words
}()

// English reads the number in words that s starts with, such as "Twenty-One",
// "FIRST" or "one hundred and six". It returns its length in bytes, or 0.
func English(s string) (value, length int) {
	for at := 0; at < len(s); {
		end := at
		for end < len(s) && end-at < 12 && 'a' <= s[end]|0x20 && s[end]|0x20 <= 'z' {
			end++
		}
		word := strings.ToLower(s[at:end])
		n, known := englishWords[word]
		switch {
		case word == "and" && value >= 100 && value%100 == 0 && at == length+1:
		case n == 100 && value < 10:
			value, length = max(value, 1)*100, end
		case known && n < 100 && (value%100 == 0 || value%100 >= 20 && value%10 == 0 && n < 10):
			value, length = value+n, end
		default:
			return value, length
		}
		if end == len(s) || s[end] != ' ' && s[end] != '-' {
			break
		}
		at = end + 1
	}
	return value, length
}
