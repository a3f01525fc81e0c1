//go:build linux

package main

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

const (
	// themes is how many are planted in a shelf.
	themeCount = 100
	// heaps is β in V ∝ N^β, for the V different words among N (Heaps' law).
	heaps = 0.48
	// themeCore is about how many words carry a theme.
	themeCore = 20
)

// language is the stock of words that a shelf's novels share.
type language struct {
	// content is commonest first. Word i belongs to theme i mod themes.
	content []string
	// characters are what words are coined from.
	characters []rune
}

func newLanguage() (*language, error) {
	dictionary, err := assets.Dictionary("chinese")
	if err != nil {
		return nil, err
	}
	stopped := map[string]bool{}
	for _, word := range lexicon.ChineseStopWords() {
		stopped[word] = true
	}
	type entry struct {
		word      string
		frequency int
	}
	var entries []entry
	l := &language{}
	for line := range strings.Lines(dictionary) {
		fields := strings.Fields(line)
		if len(fields) != 3 || stopped[fields[0]] || strings.ContainsFunc(fields[0], func(r rune) bool { return !segment.IsHan(r) }) {
			continue
		}
		word, class := fields[0], segment.ClassOfTag(fields[2])
		frequency, _ := strconv.Atoi(fields[1])
		switch length := utf8.RuneCountInString(word); {
		case class < segment.Noun || class > segment.Place || length > 4 || segment.Simplify(word) != word:
		case length > 1:
			entries = append(entries, entry{word, frequency})
		case 30 < frequency && frequency < 3000:
			l.characters = append(l.characters, []rune(word)...)
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(b.frequency, a.frequency) })
	for _, e := range entries {
		l.content = append(l.content, e.word)
	}
	return l, nil
}

// rank draws from a Zipf–Mandelbrot law with no last word, p(r) ∝ (r + core)^(−1/β),
// under which the number of different ranks follows Heaps' law.
func rank(random *rand.Rand, core float64) int {
	return int(min(1e12, core*(math.Pow(1-random.Float64(), -heaps/(1-heaps))-1)))
}

// word draws one of a theme's words. Past the dictionary's end they are coined.
func (l *language) word(random *rand.Rand, theme int) string {
	i := rank(random, themeCore)*themeCount + theme
	if i < len(l.content) {
		return l.content[i]
	}
	return l.coin(rand.New(rand.NewPCG(uint64(i), 0)))
}

func (l *language) coin(random *rand.Rand) string {
	return string([]rune{pick(random, l.characters), pick(random, l.characters)})
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

// favour picks the first of a list most often, and the last least.
func favour[T any](random *rand.Rand, from []T) T {
	return from[int(math.Pow(float64(len(from)+1), random.Float64()))-1]
}
