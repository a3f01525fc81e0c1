package importers

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wenmai/wenmai/importers/internal/numeral"
)

// sortAsPeopleCount puts 2 before 10, 第二回 before 第十回 and 上 before 中 before 下.
func sortAsPeopleCount(names []string) {
	keys := make(map[string][]int, len(names))
	for _, name := range names {
		keys[name] = countingKey(strings.TrimSuffix(name, filepath.Ext(name)))
	}
	slices.SortFunc(names, func(a, b string) int {
		return cmp.Or(slices.Compare(keys[a], keys[b]), strings.Compare(a, b))
	})
}

// Numbers sort before every character, and a prologue before the numbers.
const (
	prologueKey = -2
	numberKey   = -1
	epilogueKey = unicode.MaxRune + 1
)

func countingKey(name string) []int {
	var key []int
	name = strings.ToLower(name)
	for word, rank := range openingRanks {
		if strings.HasPrefix(name, word) {
			key = []int{rank}
		}
	}
	afterLabel := false
	for at := 0; at < len(name); {
		if value, length := leadingNumber(name[at:], afterLabel); length > 0 {
			key, at, afterLabel = append(key, numberKey, value), at+length, false
			continue
		}
		r, size := utf8.DecodeRuneInString(name[at:])
		at += size
		if place := strings.IndexRune("上中下", r); place >= 0 {
			key = append(key, '上', place)
			continue
		}
		key = append(key, int(r))
		afterLabel = strings.ContainsRune(" _-.", r) && endsInLabel(strings.TrimRight(name[:at], " _-."))
	}
	return key
}

var openingRanks = map[string]int{
	"序": prologueKey, "楔子": prologueKey, "引子": prologueKey, "前言": prologueKey,
	"preface": prologueKey, "prologue": prologueKey,
	"尾声": epilogueKey, "尾聲": epilogueKey, "后记": epilogueKey, "後記": epilogueKey,
	"番外": epilogueKey, "epilogue": epilogueKey,
}

// endsInLabel tells where letters are a number: "Chapter IX", "Part Two".
func endsInLabel(s string) bool {
	return slices.ContainsFunc([]string{"chapter", "chap", "ch", "part", "book", "volume", "vol", "act"},
		func(label string) bool { return strings.HasSuffix(s, label) })
}

func leadingNumber(s string, inLetters bool) (value, length int) {
	length = numeral.Span(s)
	if value, ok := numeral.Parse(s[:length]); ok {
		return value, length
	}
	if !inLetters {
		return 0, 0
	}
	length = len(s) - len(strings.TrimLeftFunc(s, unicode.IsLetter))
	if value, ok := numeral.Roman(s[:length]); ok {
		return value, length
	}
	return numeral.English(s)
}
