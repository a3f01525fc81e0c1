package lexicon

import (
	"math"
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// evidence is how a string that may be a name is used.
type evidence struct {
	// before and after are the characters next to each occurrence.
	before, after []rune
	// speaks counts the occurrences that open a clause and lead to a speech,
	// and whole those that cut through no dictionary word.
	speaks, whole int
	// titled counts those before a personal title.
	titled int
}

// edges stand for the punctuation next to a word.
var edges = characterSet("。，、：")

func (e *evidence) count() int { return len(e.before) }

// share returns the part of the neighbours that are in a set.
func share(neighbours []rune, among characters) float64 {
	n := 0
	for _, r := range neighbours {
		if among[r] {
			n++
		}
	}
	return float64(n) / float64(len(neighbours))
}

func neighbour(r rune) rune {
	switch {
	case isWordCharacter(r) || edges[r]:
		return r
	case r == ',' || r == '；' || r == ';':
		return '，'
	case r == ':':
		return '：'
	}
	return '。'
}

// gather looks at every occurrence of the candidates.
func (d *draft) gather(candidates set) map[string]*evidence {
	var m matcher
	found := make(map[string]*evidence, len(candidates))
	for candidate := range candidates {
		m.add(candidate)
	}
	for p := range d.all() {
		m.scan(p.text, func(start, end int32) bool {
			fit := p.fit(start, end)
			if fit == misfit {
				return false
			}
			e := found[p.text[start:end]]
			if e == nil {
				e = &evidence{}
				found[p.text[start:end]] = e
			}
			e.before, e.after = append(e.before, neighbour(lastRune(p.text[:start]))), append(e.after, neighbour(firstRune(p.text[end:])))
			if fit == exact {
				e.whole++
			}
			if personalTitles[head(p.text[end:], 2)] {
				e.titled++
			}
			if opensClause(p.text[:start]) && leadsToSpeech(p.text[:start], p.text[end:]) {
				e.speaks++
			}
			return false
		})
	}
	return found
}

// fitting is how a stretch lies among the dictionary's words.
type fitting int

const (
	misfit fitting = iota
	// rough cuts into a word at one end, where the dictionary may well be wrong.
	rough
	exact
)

func (p piece) fit(start, end int32) fitting {
	first, last := p.wordAt(start), p.wordAt(end-1)
	if last >= len(p.words) {
		return misfit
	}
	cutsFirst, cutsLast := p.words[first].start < start, p.words[last].end > end
	if !cutsFirst && !cutsLast {
		return exact
	}
	if splitsLetters(p.text, start) || splitsLetters(p.text, end) {
		return misfit
	}
	// The dictionary has many names with a verb stuck on, all rare or tagged as names.
	firm := func(i, frequent int) bool {
		class, frequency := segment.Describe(p.spelling(i))
		return frequency >= frequent && (class != segment.Person || frequency >= 5000) || class == segment.Idiom && length(p.spelling(i)) > 3
	}
	if first == last && firm(first, 20) || cutsFirst && firm(first, 500) || cutsFirst && cutsLast && first != last {
		return misfit
	}
	return rough
}

var clauseOpeners = strings.Fields("只见 却说 话说 且说 当下 于是 只听 那")

func opensClause(before string) bool {
	for _, opener := range clauseOpeners {
		if rest, ok := strings.CutSuffix(before, opener); ok {
			before = rest
			break
		}
	}
	return !isWordCharacter(lastRune(before))
}

// leadsToSpeech reports whether what follows a subject is a verb of speech,
// perhaps with its manner, and then the speech; or the verb alone, after a speech.
func leadsToSpeech(before, after string) bool {
	const maxManner = 6
	spoke, n := false, 0
	for i, r := range after {
		if !isWordCharacter(r) {
			return spoke && (opensSpeech(after[i:]) || strings.ContainsRune("”」』﹂〞\"", lastRune(before)))
		}
		if n++; n > maxManner || !manners[r] && !speechVerbs[r] {
			return false
		}
		spoke = speechVerbs[r] || spoke && r == '着'
	}
	return false
}

func opensSpeech(text string) bool {
	return strings.ContainsRune("：:﹕︰“「『﹁〝\"‘", firstRune(strings.TrimLeft(text, "，, ")))
}

// company scores how much a string's neighbours are like those of known names.
// It is a naive Bayes classifier, trained on the book itself.
type company struct{ before, after map[rune]float64 }

// newCompany compares the neighbours of sure names with those of all words.
func (d *draft) newCompany(names []*evidence) company {
	var ofNames, ofWords [2]map[rune]float64
	for side := range 2 {
		ofNames[side], ofWords[side] = map[rune]float64{}, map[rune]float64{}
	}
	for _, e := range names {
		// The hero must not drown the others.
		weight := min(1, 60/float64(e.count()))
		for i := range e.before {
			ofNames[0][e.before[i]] += weight
			ofNames[1][e.after[i]] += weight
		}
	}
	for p := range d.all() {
		for _, w := range p.words {
			if w.end-w.start > 3 {
				ofWords[0][neighbour(lastRune(p.text[:w.start]))]++
				ofWords[1][neighbour(firstRune(p.text[w.end:]))]++
			}
		}
	}
	return company{logRatios(ofNames[0], ofWords[0], beforeNames), logRatios(ofNames[1], ofWords[1], afterNames)}
}

// The usual neighbours of a name, which a short text has too few names to teach.
var (
	beforeNames = characterSet("。、见与和向对同跟叫命令请问被给是找")
	afterNames  = characterSet("、道曰说问笑听见便忙也又却就的等在把和与看想从")
)

// logRatios returns ln(P(r | name) / P(r | word)), smoothed towards what is usual.
func logRatios(ofNames, ofWords map[rune]float64, usual characters) map[rune]float64 {
	const smoothing = 3
	var names, words float64
	for _, r := range sortedKeys(ofNames) {
		names += ofNames[r]
	}
	for _, n := range ofWords {
		words += n
	}
	ratios := make(map[rune]float64, len(ofWords))
	for r, n := range ofWords {
		prior := 0.6
		if usual[r] {
			prior = 2
		}
		ratios[r] = math.Log((ofNames[r] + smoothing*prior) / (n*names/words + smoothing))
	}
	return ratios
}

// score is the mean log ratio of an occurrence: above 0 for the company that names keep.
func (c company) score(e *evidence) float64 {
	const most = 1.5
	sum := 0.0
	for i := range e.before {
		sum += max(-most, min(most, c.after[e.after[i]]))
		if before := c.before[e.before[i]]; before > 0 || !surnames[e.before[i]] {
			sum += max(-most, min(most, before))
		}
	}
	return sum / float64(e.count())
}

// entropy is that of a string's neighbours, in nats. Every edge counts as a different one.
func entropy(neighbours []rune) float64 {
	counts := map[rune]int{}
	sum := 0.0 // Σ n ln n, built up in the neighbours' order so that it is the same every time.
	for _, r := range neighbours {
		if !edges[r] {
			n := float64(counts[r])
			counts[r]++
			sum += (n+1)*math.Log(n+1) - n*math.Log(max(n, 1))
		}
	}
	total := float64(len(neighbours))
	return math.Log(total) - sum/total
}

// commonest returns the neighbour that is met most, punctuation aside, and its share.
func commonest(neighbours []rune) (best rune, part float64) {
	counts := map[rune]int{}
	for _, r := range neighbours {
		if !edges[r] {
			if counts[r]++; counts[r] > counts[best] {
				best = r
			}
		}
	}
	return best, float64(counts[best]) / float64(len(neighbours))
}
