package lexicon

import (
	"strings"

	"github.com/wenmai/wenmai/importers/segment"
)

// doubtOf returns how much the score needed rises because a string's surname is also an ordinary word.
func doubtOf(s string) float64 {
	switch first := firstRune(s); {
	case doubleSurnames[head(s, 2)]:
		return 0
	case doubtfulSurnames[first] && length(s) == 2 && isRareCharacter(lastRune(s)):
		return 0.2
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
		if foreignSounds.all(s) || firstRune(s) == '阿' || lastRune(s) == '帝' {
			return -0.4
		}
		return 0.3
	case frequency > 3 && speaker && (mayBeName(class) || class == segment.Time):
		return 0.5
	case frequency > 3 && speaker && frequency < 200:
		return 1.8
	case frequency > 3 && surname != "" && frequency < 500 && mayBeName(class):
		return 0.1 + doubt/2
	case frequency > 3 && frequency <= 20 && surname != "" && !strings.ContainsFunc(withoutFirst(s), isGrammar):
		return 0.5 // The tags of such rare words are guesses.
	case frequency > 3 && frequency < 600 && hasNameAffix(s) && !things.any(s) && class != segment.Verb && !isGrammar(firstRune(s)):
		return 0.35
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
	case foreignSounds.all(s) && length(s) > 2 && !isWeakEnd(s, +1) && !isWeakEnd(s, -1):
		return -0.5
	case hasNameAffix(s) && !isGrammar(firstRune(strings.TrimLeft(s, "阿老小"))):
		if firstRune(s) == '阿' {
			return -0.4
		}
		return 0.05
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

// isCalledAfterPlace reports whether a name is a plain surname and the place that its bearer governs.
func isCalledAfterPlace(s string) bool {
	whole, _ := segment.Describe(s)
	rest, _ := segment.Describe(withoutFirst(s))
	return whole == segment.Person && rest == segment.Place && length(s) == 3 && surnameOf(s) != "" && doubtOf(s) == 0
}

// isHousehold reports whether a word is a family's name, as 林家 is and 管家 is not.
func isHousehold(word string) bool {
	surname, ok := strings.CutSuffix(word, "家")
	return ok && surname != "" && surnameOf(word) == surname && !householdLookalikes[word]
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

func isCommonWord(s string) bool {
	class, frequency := segment.Describe(s)
	return frequency > 200 && class != segment.Person
}

func isKnownWord(s string) bool {
	class, frequency := segment.Describe(s)
	return frequency > 20 && class != segment.Person
}

// isRareCharacter reports whether a character is seldom a word by itself.
func isRareCharacter(r rune) bool {
	_, frequency := segment.Describe(string(r))
	return frequency < 300 && !things[r] && !deeds[r]
}
