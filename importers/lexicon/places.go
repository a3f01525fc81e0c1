package lexicon

import "github.com/wenmai/wenmai/importers/segment"

// How Chinese places are named (model-written). The dictionary's own tag is not
// enough: it calls 英雄, 山羊 and 上马 places too.
var (
	regionEndings  = characterSet("州京郡县")
	featureEndings = characterSet("府都城镇阳川陵山岭关江河湖海安夏吴")
	bearings       = characterSet("东西南北中")
	// motions and qualities begin ordinary phrases, such as 回京 and 高山.
	motions   = characterSet("上下入回出进渡登过来去到赴离守攻围驻满本全各该敝阖州郡府县城知")
	qualities = characterSet("大小高深远半古新旧青绿白黑红荒空名外内前后太阴重端夕朝斜骄残皇王京都平晚早正沧")
)

// isChinesePlace reports whether a word is the proper name of a place. It would
// rather miss one than take an ordinary word.
func isChinesePlace(word string, class segment.Class) bool {
	first, last := firstRune(word), lastRune(word)
	switch {
	case isOneCharacter(word) || motions[first] || class != segment.Place && class != segment.Unknown && class != segment.Person:
		return false
	case regionEndings[last]:
		return true
	case length(word) > 2:
		return featureEndings[last]
	case class != segment.Place || qualities[first] || numerals[first]:
		return false
	}
	if opening, _ := segment.Describe(string(first)); opening == segment.Verb || opening == segment.Adverb || opening == segment.Function && !bearings[first] {
		return false
	}
	return bearings[last] && !bearings[first] || featureEndings[last] && !things[first]
}

// findEnglishPlaces returns the capitalised words that often follow "in" or "at".
func (d *draft) findEnglishPlaces() map[string]segment.Class {
	places := map[string]segment.Class{}
	for word, c := range d.casings() {
		if c.isProper(word) && c.isPlaced() && !notPeople[word] && !nations[word] && !placeWords[word] && !isEnglishTitle(word) {
			places[segment.Lemma(word)] = segment.Place
		}
	}
	return places
}

func (c *casing) isPlaced() bool { return c.placed*6 > c.capital+c.opening+c.speaks*6 }
