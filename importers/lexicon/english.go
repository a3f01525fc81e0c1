package lexicon

import (
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/importers/segment"
)

// General knowledge of English (model-written).
var (
	menTitles = wordSet(`mr sir lord monsieur herr signor master uncle father brother king prince duke count baron marquis
		dr doctor professor reverend rev colonel captain major general lieutenant sergeant admiral inspector judge citizen`)
	womenTitles = wordSet("mrs ms miss lady madame madam mademoiselle dame frau signora aunt mother sister queen princess duchess countess")
	// nameLinks join the parts of a name.
	nameLinks = wordSet("de du la le van von der del di")
	// notPeople are capitalised, and neither people nor places.
	notPeople = wordSet(`monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
		september october november december christmas easter michaelmas god heaven providence nature chapter book volume saint st`)
	nations    = wordSet("english british french german italian spanish irish scottish scotch dutch russian american chinese greek latin roman")
	placeWords = wordSet(`street road lane square park house hall lodge court castle abbey church hill bridge bank bar inn tower
		lake river sea island valley wood forest county city town north south east west`)
	beforePlaces   = wordSet("in at into near through saint")
	englishSpeech  = wordSet("say reply cry ask answer exclaim add continue whisper shout mutter observe remark repeat think return call")
	englishActions = wordSet("be have do could would look smile laugh feel know go come take make turn")
)

func isEnglishTitle(word string) bool { return menTitles[word] || womenTitles[word] }

// casing is how an English word is written and used.
type casing struct {
	// lower and capital count its spellings inside sentences, and opening its capitals at their start.
	lower, capital, opening int
	// titled, speaks, acts and placed count the signs of a person and of a place.
	titled, speaks, acts, placed int
	// definite counts the uses after an article.
	definite int
}

// isProper reports whether a word is mostly capitalised where it need not be.
func (c *casing) isProper(word string) bool {
	if c == nil || len(word) < 2 || builtInStopWords()[word] && c.titled+c.speaks < 3 {
		return false
	}
	_, frequency := segment.Describe(segment.Lemma(word))
	return c.capital > c.lower || c.lower == 0 && (c.speaks > 0 && c.opening > 1 || frequency == 0 && c.opening > 2)
}

func (c *casing) isPerson(word string) bool {
	uses := c.capital + c.opening
	if c.titled*10 >= uses && !nations[word] {
		return true
	}
	if notPeople[word] && c.speaks < 2 || nations[word] || placeWords[word] || c.isPlaced() {
		return false
	}
	class, frequency := segment.Describe(word)
	if c.definite*2 > uses || class == segment.Adjective && c.acts*4 < uses {
		return c.speaks*12 >= uses
	}
	return c.speaks > 0 || c.titled > 0 || c.acts*6 >= uses || frequency == 0 && c.placed == 0
}

// englishWord is a word without its possessive.
type englishWord struct {
	written, folded string
	capital         bool
}

func (p piece) english(i int) englishWord {
	if i < 0 || i >= len(p.words) || !isAlphabetic(firstRune(p.spelling(i))) {
		return englishWord{}
	}
	written := p.spelling(i)
	if at := strings.LastIndexAny(written, "'’"); at > 1 || at == 1 && len(written) <= 6 {
		written = written[:at]
	}
	shouted := len(written) > 1 && written == strings.ToUpper(written)
	return englishWord{written, strings.ToLower(written), unicode.IsUpper(firstRune(written)) && !shouted}
}

// follows reports whether word i goes on from word i-1 within a name or phrase.
func (p piece) follows(i int) bool {
	if i <= 0 || i >= len(p.words) {
		return false
	}
	gap, before := p.gap(i), p.spelling(i-1)
	return gap == " " || gap == ". " && len(before) <= 3 && isEnglishTitle(strings.ToLower(before))
}

func (d *draft) casings() map[string]*casing {
	casings := map[string]*casing{}
	for p := range d.all() {
		for i := range p.words {
			w := p.english(i)
			if w.folded == "" {
				continue
			}
			c := casings[w.folded]
			if c == nil {
				c = &casing{}
				casings[w.folded] = c
			}
			switch {
			case !w.capital:
				if w.written == w.folded {
					c.lower++
				}
				continue
			case p.follows(i) || i > 0 && p.gap(i) == ", ":
				c.capital++
			default:
				c.opening++
			}
			p.noteSigns(i, c)
		}
	}
	return casings
}

func (p piece) noteSigns(i int, c *casing) {
	var before, after englishWord
	if p.follows(i) {
		if before = p.english(i - 1); before.folded == "the" || before.folded == "a" || before.folded == "an" {
			c.definite++
		}
		if before.folded == "the" && p.follows(i-1) && englishSpeech[segment.Lemma(p.english(i-2).folded)] {
			before = p.english(i - 2)
		}
	}
	if p.follows(i + 1) {
		after = p.english(i + 1)
	}
	next := segment.Lemma(after.folded)
	switch {
	case before.capital && isEnglishTitle(before.folded):
		c.titled++
	case beforePlaces[before.folded] && len(p.english(i).written) == len(p.spelling(i)) || after.capital && placeWords[after.folded]:
		c.placed++
	case englishSpeech[segment.Lemma(before.folded)] && !englishSpeech[before.folded] && before.folded != "called" || englishSpeech[next] && next != after.folded:
		c.speaks++
	case englishActions[next] || strings.HasSuffix(after.folded, "ed") || len(p.english(i).written) < len(p.spelling(i)):
		c.acts++
	}
}

// findEnglishNames returns the runs of capitalised words, with any title, that mean people.
func (d *draft) findEnglishNames() set {
	casings, names := d.casings(), set{}
	isPerson := func(word string) bool {
		for _, plural := range []string{"", "s", "es"} {
			if stem, ok := strings.CutSuffix(word, plural); ok && casings[stem].isProper(stem) && casings[stem].isPerson(stem) {
				return true
			}
		}
		return false
	}
	for p := range d.all() {
		for i := 0; i < len(p.words); i++ {
			first := p.english(i)
			titled := isEnglishTitle(first.folded)
			if !first.capital || !titled && !casings[first.folded].isProper(first.folded) {
				continue
			}
			start, last := p.words[i].start, p.endOfName(i)
			w := p.english(last)
			name := p.text[start : int(p.words[last].start)+len(w.written)]
			switch {
			case last == i:
				// A title alone is a name only for one who speaks under it, as "the Queen" may.
				if !addresses[w.folded] && isPerson(w.folded) && (!titled || casings[w.folded].speaks >= 3) {
					names[name] = true
				}
			case titled || !placeWords[w.folded] && !notPeople[first.folded] && !nations[first.folded] && (isPerson(w.folded) || isPerson(first.folded)) || isPerson(w.folded) && casings[w.folded].speaks > 2:
				names[name] = true
			}
			i = last
		}
	}
	return names
}

// endOfName returns the last word of the name that begins with word i.
func (p piece) endOfName(i int) int {
	for len(p.english(i).written) == len(p.spelling(i)) && p.follows(i+1) {
		next := p.english(i + 1)
		switch {
		case nameLinks[next.folded] && p.follows(i+2) && p.english(i+2).capital:
			i += 2
		case next.capital && !addresses[next.folded] && !builtInStopWords()[next.folded]:
			i++
		default:
			return i
		}
	}
	return i
}
