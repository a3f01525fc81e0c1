package lexicon

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

var Debug func(string, int, int, float64, bool)

// nameFinder decides which candidates are Chinese names.
type nameFinder struct {
	census   census
	evidence map[string]*evidence
	company  company
	names    set
}

// findChineseNames takes the frequent speakers first, learns from them what
// company a name keeps in this book, and judges the other candidates by that.
func (d *draft) findChineseNames(ctx context.Context) (set, error) {
	c, err := d.census(ctx)
	if err != nil {
		return nil, err
	}
	f := nameFinder{census: c, names: set{}}
	if f.evidence, err = d.gather(ctx, d.candidates(c)); err != nil {
		return nil, err
	}
	// A name comes before the longer strings that hold it.
	order := sortedKeys(f.evidence)
	slices.SortStableFunc(order, func(a, b string) int {
		return cmp.Or(cmp.Compare(f.evidence[b].count(), f.evidence[a].count()), cmp.Compare(len(a), len(b)))
	})
	var sure []*evidence
	for _, s := range order {
		if e := f.evidence[s]; isSureName(s, e) && f.standsAlone(s) {
			f.names[s], sure = true, append(sure, e)
		}
	}
	f.company, f.names = d.newCompany(sure), set{}
	for _, s := range order {
		if f.isName(s) && f.standsAlone(s) || f.isFullName(s) {
			f.names[s] = true
		}
		if Debug != nil {
			Debug(s, f.evidence[s].count(), f.evidence[s].speaks, f.company.score(f.evidence[s]), f.names[s])
		}
	}
	return f.names, ctx.Err()
}

// isSureName reports whether a string speaks often, or is frequent and has a
// plain surname, while the dictionary knows no other use for it.
func isSureName(s string, e *evidence) bool {
	if e.count() < 5 || isCommonNoun(e) || groupEndings[lastRune(s)] {
		return false
	}
	needed := scoreNeeded(s, true)
	return needed < -0.5 || needed < 0.5 && e.speaks >= 4 && e.speaks*12 >= e.count()
}

func isCommonNoun(e *evidence) bool {
	counted := share(e.before, counters) + share(e.after, characters{'们': true})
	return counted > 0.06+1/float64(e.count()) || share(e.before, pointers) > 0.3+1/float64(e.count())
}

// isName weighs a string's shape, its speeches and its company.
func (f *nameFinder) isName(s string) bool {
	e := f.evidence[s]
	n := float64(e.count())
	speaker := e.speaks >= 2 && float64(e.speaks) >= 0.04*n && share(e.after, manners) < 0.9
	if isCommonNoun(e) || e.whole*3 < e.count() && !speaker {
		return false
	}
	if e.titled >= 3 && e.titled*5 >= e.count() && mayTakeTitle(s) {
		return true
	}
	if needed, ok := f.fixedPhrase(s); ok && f.company.score(e) >= needed+1/n {
		return true
	}
	needed := scoreNeeded(s, speaker)
	surname := surnameOf(s)
	switch last := lastRune(s); {
	case e.speaks >= 40 || speaker && length(s) > 2 && !roles[withoutFirst(s)]:
	case groupEndings[last] && !speaker:
		needed += 1
		if length(s) == 2 && e.speaks == 0 {
			return false
		}
	case roleEndings[last] && (surname == "" || doubtfulSurnames[firstRune(s)] && length(s) == 2):
		return false
	}
	if speaker {
		needed -= min(0.8, 0.2+0.03*float64(e.speaks))
	}
	return f.company.score(e) >= needed+1/n
}

func mayTakeTitle(s string) bool {
	_, frequency := segment.Describe(s)
	return frequency < 1000 && !groupEndings[lastRune(s)] && !isGrammar(firstRune(s)) && !isGrammar(lastRune(s)) && !holdsWord(s, "") && !numerals.any(s)
}

// fixedPhrase recognises the names that are built of common words, such as
// 田小辫子 and 龙吉公主, by the words' being bound together in this book.
func (f *nameFinder) fixedPhrase(s string) (scoreNeeded float64, ok bool) {
	e, first, rest := f.evidence[s], firstRune(s), withoutFirst(s)
	if _, frequency := segment.Describe(s); length(s) < 3 || e.count() < 4 || frequency > 3 || holdsStopWord(s) || manners[lastRune(s)] {
		return 0, false
	}
	if stem := head(s, 2); personalTitles[s[len(stem):]] {
		return -0.3, mayTakeTitle(stem)
	}
	bound := e.count()*3 >= f.census.words[rest]+f.census.runs[rest]
	switch {
	case surnames[first] && titleAt(rest) == rest:
		return -0.2 + doubtOf(s)*0.8, true
	case surnames[first] && bound && !groupEndings[firstRune(rest)]:
		if groupEndings[lastRune(s)] || isCommonWord(head(s, 2)) {
			return 0.9, e.speaks > 0
		}
		return 0.1 + doubtOf(s)*0.6, true
	}
	// With no surname, it must speak often, and be spoken of too.
	return 0.9, e.speaks >= 4 && share(e.before, edges) < 0.9 && share(e.after, manners) < 0.7 && bound && !isGrammar(lastRune(s)) && !isGrammar(first)
}

// doubtOf returns how much the score needed rises because a string's surname is also an ordinary word.
func doubtOf(s string) float64 {
	switch first := firstRune(s); {
	case doubleSurnames[head(s, 2)]:
		return 0
	case unlikelySurnames[first]:
		return 1
	case doubtfulSurnames[first]:
		return 0.6
	}
	return 0
}

// scoreNeeded returns the score of company that would make a frequent string of this shape a name.
func scoreNeeded(s string, speaker bool) float64 {
	const never = 100
	class, frequency := segment.Describe(s)
	surname, doubt := surnameOf(s), doubtOf(s)
	switch {
	case class == segment.Person && holdsStopWord(s):
		return never
	case class == segment.Person && surname != "":
		return -0.7 + doubt
	case class == segment.Person:
		if manners[lastRune(s)] {
			return never
		}
		return 0.3
	case frequency > 3 && speaker && (mayBeName(class) || class == segment.Time):
		return 0.5
	case frequency > 3 && speaker && frequency < 200:
		return 1.8
	case frequency > 3 && surname != "" && frequency < 500 && mayBeName(class):
		return 0.1 + doubt/2
	case frequency > 3 && frequency < 100 && givenNames.all(s):
		return 0.4
	case frequency > 3 && mayBeName(class) && frequency < 500:
		return 1.1
	case frequency <= 3 && speaker && length(s) == 3 && !strings.ContainsFunc(s, isGrammar) && !isCommonWord(withoutFirst(s)):
		if surname != "" {
			return -0.6 + doubt
		}
		return 0.5
	case frequency > 3 || holdsWord(s, surname):
		return never
	case surname != "" && isGrammar(lastRune(s)):
		if doubt > 0 && !speaker && length(s) > 2 {
			return never
		}
		return 0.2 + doubt*0.8
	case surname != "":
		return -0.6 + doubt
	case hasNameAffix(s) && !isGrammar(firstRune(strings.TrimLeft(s, "阿老小"))) || foreignSounds.all(s) && length(s) > 2:
		return 0.1
	case strings.ContainsFunc(s, isGrammar):
		if speaker && !manners.any(s) {
			return 1
		}
		return never
	case speaker:
		return 0.3
	case length(s) == 2 && givenNames.all(s):
		return 0
	case length(s) == 2:
		return 0.6
	}
	return never
}

func hasNameAffix(s string) bool {
	return length(s) <= 3 && (strings.ContainsRune("儿官哥姐娘郎妹嫂", lastRune(s)) || strings.ContainsRune("阿老小", firstRune(s)))
}

// isGrammar reports whether a character is a stop word or a common verb, and so seldom in a name.
func isGrammar(r rune) bool {
	class, frequency := segment.Describe(string(r))
	return !strings.ContainsRune("儿子老小大云", r) && !numerals[r] && (builtInStopWords()[string(r)] || manners[r] || class == segment.Verb && frequency > 5000)
}

// holdsWord reports whether a string is a common word with something stuck on.
// After a plain surname only a stop word counts, as given names are often words.
func holdsWord(s, surname string) bool {
	runes := []rune(s)
	for i := 0; len(runes) > 2 && i+2 <= len(runes); i++ {
		pair := string(runes[i : i+2])
		class, frequency := segment.Describe(pair)
		plain := surname != "" && (length(surname) > 1 || !doubtfulSurnames[runes[0]] && i > 0)
		common := frequency > 100 && class != segment.Person && !foreignSounds.all(s) && (!plain || !mayBeName(class))
		if common || roles[pair] || addresses[pair] {
			return true
		}
	}
	return holdsStopWord(s)
}

func holdsStopWord(s string) bool {
	for rest := s; length(s) > 2 && length(rest) >= 2; rest = withoutFirst(rest) {
		if builtInStopWords()[head(rest, 2)] && !numerals.any(head(rest, 2)) {
			return true
		}
	}
	return false
}

// standsAlone reports whether a string is neither a part of a longer name nor a name with something stuck on.
func (f *nameFinder) standsAlone(s string) bool {
	e := f.evidence[s]
	if e.count() > 1 {
		next, part := commonest(e.after)
		if part > 0.75 && next != '家' && (!particles[next] && !manners[next] || e.count() >= 8 && part > 0.85) {
			return false
		}
		if previous, part := commonest(e.before); part > 0.75 && !particles[previous] {
			return false
		}
	}
	if e.count() >= 8 && !endsFreely(e) {
		return false
	}
	runes := []rune(s)
	for start := range runes {
		for end := start + 2; end <= len(runes); end++ {
			if part := string(runes[start:end]); part != s && f.names[part] && !f.extends(s, part) {
				return false
			}
		}
	}
	return true
}

// endsFreely reports whether a string is often followed by punctuation, grammar
// or a verb. The shared beginning of several brothers' names is not.
func endsFreely(e *evidence) bool {
	free, sample := 0, e.after[:min(200, e.count())]
	for _, r := range sample {
		if edges[r] || particles[r] || isGrammar(r) || deeds[r] || r == '家' {
			free++
		}
	}
	return free*5 >= len(sample)
}

// extends reports whether a longer string is a name in its own right beside a
// name that it holds: it must account for much of that name's use.
func (f *nameFinder) extends(s, name string) bool {
	rest, isPrefix := strings.CutPrefix(s, name)
	if isPrefix && (manners.any(rest) || rest == "家") {
		return false
	}
	class, _ := segment.Describe(s)
	return f.evidence[s].count()*5 >= f.evidence[name].count()*2 && f.evidence[s].count() >= 3 && (class == segment.Person || f.evidence[s].speaks > 1)
}

// isFullName reports whether a string is a known name with its surname before it, or 儿 after it.
func (f *nameFinder) isFullName(s string) bool {
	e := f.evidence[s]
	if name, ok := strings.CutSuffix(s, "儿"); ok && f.names[name] {
		return e.count() >= 3
	}
	surname := surnameOf(s)
	given := s[len(surname):]
	if surname == "" || !f.names[given] || surnameOf(given) != "" && !doubtfulSurnames[firstRune(given)] {
		return false
	}
	if _, part := commonest(e.before); part > 0.75 && e.count() >= 3 {
		return false
	}
	if length(surname) == 1 && unlikelySurnames[firstRune(s)] {
		return e.count() >= 3 && e.count()*10 >= f.evidence[given].count()
	}
	class, _ := segment.Describe(s)
	return class == segment.Person || e.count() >= 2 && (!doubtfulSurnames[firstRune(s)] || length(surname) > 1) && !builtInStopWords()[surname]
}

func isCommonWord(s string) bool {
	class, frequency := segment.Describe(s)
	return frequency > 200 && class != segment.Person
}

func isKnownWord(s string) bool {
	class, frequency := segment.Describe(s)
	return frequency > 20 && class != segment.Person
}
