package lexicon

import (
	"cmp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// nameFinder decides which candidates are Chinese names.
type nameFinder struct {
	census   census
	evidence map[string]*evidence
	company  company
	names    set
	// introduced weighs the strings that the text says are names.
	introduced map[string]float64
}

// findChineseNames takes the frequent speakers first, learns from them what
// company a name keeps in this book, and judges the other candidates by that.
func (d *draft) findChineseNames() set {
	f := nameFinder{census: d.census(), names: set{}, introduced: d.findIntroduced()}
	candidates := d.candidates(f.census)
	for name := range f.introduced {
		if isShapedLikeName(name) {
			candidates[name] = true
		}
	}
	f.evidence = d.gather(candidates)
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
	speeches := d.loneSpeakers()
	for _, s := range order {
		if d.cancelled() {
			break
		}
		// One who speaks only as 峤 is the most frequent surname and 峤.
		last := lastRune(s)
		speaksShort := speeches[last] >= 4 && hasShortGivenName(s) && f.evidence[s].count() >= 3 && !isGrammar(last) && !things[last] && !isKnownWord(s)
		if (speaksShort || f.isName(s) || f.isIntroducedName(s) || f.actsAsPerson(s)) && f.standsAlone(s) || f.isFullName(s) {
			f.names[s] = true
			if hasShortGivenName(s) {
				delete(speeches, last)
			}
		}
	}
	f.addGivenNames()
	return f.names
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

func isPlace(e *evidence) bool {
	return share(e.before, beforeChinesePlaces) > 0.2+1/float64(e.count())
}

// isName weighs a string's shape, its speeches and its company.
func (f *nameFinder) isName(s string) bool {
	e := f.evidence[s]
	n := float64(e.count())
	speaker := e.speaks >= 2 && float64(e.speaks) >= 0.04*n && share(e.after, manners) < 0.9
	if isCommonNoun(e) || isPlace(e) && !speaker || e.whole*3 < e.count() && !speaker {
		return false
	}
	if e.titled >= 3 && e.titled*5 >= e.count() && mayTakeTitle(s) {
		return true
	}
	if needed, ok := f.fixedPhrase(s); ok && f.company.score(e) >= needed+1/n {
		return true
	}
	needed := scoreNeeded(s, speaker)
	if _, frequency := segment.Describe(s); frequency <= 3 && e.count() >= 6 && length(s) == 2 && f.census.holdsTogether(s) && !manners.any(s) {
		needed = min(needed, 0.5)
		if surnameOf(s) != "" && e.count() >= 10 {
			needed = min(needed, -0.3)
		}
	}
	surname := surnameOf(s)
	switch last := lastRune(s); {
	case e.speaks >= 40 || speaker && length(s) > 2 && !roles[withoutFirst(s)] || isCalledAfterPlace(s):
	case groupEndings[last] && !speaker:
		needed++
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

// isIntroducedName reports whether the text says that a string is a name, and then uses it as one.
func (f *nameFinder) isIntroducedName(s string) bool {
	e, weight := f.evidence[s], f.introduced[s]
	if weight == 0 || e.count() < 2 || groupEndings[lastRune(s)] || isPlace(e) || holdsStopWord(s) || manners[firstRune(s)] && surnameOf(s) == "" {
		return false
	}
	if isKnownWord(s) && surnameOf(s) == "" {
		weight = min(weight, namedAsSomething)
	}
	return f.company.score(e) >= 0.6-weight
}

// actsAsPerson recognises a name of any shape, such as one that holds a verb
// or ends like a trade: the dictionary lacks it, it keeps a name's company
// closely, and no one counts it or points at it.
func (f *nameFinder) actsAsPerson(s string) bool {
	e := f.evidence[s]
	_, frequency := segment.Describe(s)
	if frequency > 3 || e.count() < 10 || share(e.before, counters)+share(e.before, pointers) > 0.1 {
		return false
	}
	titled := personalTitles[s[len(head(s, 2)):]] && !counters.any(s)
	if last := lastRune(s); isGrammar(last) && !titled || groupEndings[last] || holdsStopWord(s) || share(e.before, edges) > 0.85 {
		return false
	}
	needed := 1.0
	if e.speaks > 0 {
		needed = 0.75 - min(0.4, 2*float64(e.speaks)/float64(e.count()))
	}
	return share(e.after, manners) < 0.9 && f.company.score(e) >= needed && (frequency > 0 || titled || f.census.holdsTogether(s))
}

// addGivenNames adds the given names of known people that also stand with no surname.
func (f *nameFinder) addGivenNames() {
	for _, name := range sortedKeys(f.names) {
		surname := surnameOf(name)
		given := name[len(surname):]
		e := f.evidence[given]
		if surname == "" || length(given) != 2 || e == nil || isKnownWord(given) || titleAt(given) == given || isCommonNoun(e) {
			continue
		}
		if e.count()-f.evidence[name].count() >= minMentions && f.company.score(e) > 0 && f.endsFreely(given) {
			f.names[given] = true
		}
	}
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
	for n := 1; n <= 2; n++ {
		if stem := head(s, n); kinTitles[s[len(stem):]] && (numerals.all(stem) || n == 2 && !strings.ContainsFunc(stem, isGrammar) && !isCommonWord(stem)) {
			return 0.05, true
		}
	}
	bound := e.count()*3 >= f.census.words[rest]+f.census.runs[rest]
	switch {
	case surnames[first] && titleAt(rest) == rest:
		return -0.2 + doubtOf(s)*0.3, true
	case surnames[first] && bound && !groupEndings[firstRune(rest)]:
		if groupEndings[lastRune(s)] || isCommonWord(head(s, 2)) {
			return 0.9, e.speaks > 0
		}
		return 0.1 + doubtOf(s)*0.6, true
	}
	// With no surname, it must speak often, and be spoken of too.
	return 0.9, e.speaks >= 4 && share(e.before, edges) < 0.9 && share(e.after, manners) < 0.7 && bound && !isGrammar(lastRune(s)) && !isGrammar(first)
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
	if e.count() >= 8 && !f.endsFreely(s) {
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
func (f *nameFinder) endsFreely(s string) bool {
	after := f.evidence[s].after
	free, sample := 0, after[:min(200, len(after))]
	for _, r := range sample {
		if edges[r] || particles[r] || manners[r] || r == '家' {
			free++
		} else if longer := f.evidence[s+string(r)]; (isGrammar(r) || deeds[r]) && (longer == nil || longer.speaks*3 < longer.count()) {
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
	if foreignSounds.all(s) && !isWeakEnd(s, +1) && !isWeakEnd(s, -1) && length(s) > 3 && f.evidence[s].count() >= 2 {
		return true
	}
	return f.evidence[s].count()*5 >= f.evidence[name].count()*2 && f.evidence[s].count() >= 3 && (class == segment.Person || f.evidence[s].speaks > 1)
}

// isFullName reports whether a string is a known name with its surname before it, or 儿 after it.
func (f *nameFinder) isFullName(s string) bool {
	e := f.evidence[s]
	if name, ok := strings.CutSuffix(s, "儿"); ok && f.names[name] {
		return e.count() >= 3
	}
	surname := surnameOf(s)
	if given := withoutFirst(s); surname == "" && length(s) == 3 && f.names[given] {
		// The dictionary may know a name whose surname is no one else's.
		class, frequency := segment.Describe(s)
		return frequency > 3 && mayBeName(class) && e.count() >= max(5, f.evidence[given].count()/20) && !deeds[firstRune(s)] && !isGrammar(firstRune(s)) && !isCommonNoun(e)
	}
	given := s[len(surname):]
	if surname == "" || !f.names[given] || surnameOf(given) != "" && !doubtfulSurnames[firstRune(given)] {
		return false
	}
	if previous, part := commonest(e.before); part > 0.75 && e.count() >= 3 && !particles[previous] {
		return false
	}
	if length(surname) == 1 && unlikelySurnames[firstRune(s)] {
		return e.count() >= 3 && e.count()*10 >= f.evidence[given].count()
	}
	class, _ := segment.Describe(s)
	return class == segment.Person || e.count() >= 2 && (!doubtfulSurnames[firstRune(s)] || length(surname) > 1) && !builtInStopWords()[surname]
}
