package lexicon

import "github.com/wenmai/wenmai/importers/segment"

func classOf(word string) segment.Class {
	class, _ := segment.Describe(word)
	if class == segment.Person {
		return segment.Noun
	}
	return class
}

// IsAddress reports whether a folded word is a form of address, such as 老爷 or madam.
func IsAddress(word string) bool { return addresses[word] }

var addresses = wordSet("老爷 太太 姑娘 奶奶 二爷 sir madam mr mrs miss")
