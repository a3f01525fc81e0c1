package lexicon

// Signs are the kinds of evidence for which a word was taken for a name, as a set of bits.
type Signs uint32

// The signs. Projects store them, so new ones go at the end.
const (
	// Speaks is for a word that stands before a verb of speech, or after one.
	Speaks Signs = 1 << iota
	// Addressed is for one that is called out or spoken to.
	Addressed
	// Titled is for one that has a title in it or beside it.
	Titled
	// Introduced is for one that the text says is a name.
	Introduced
	// Surnamed is for one that begins with a surname, or follows one.
	Surnamed
	// SpeltAsName is for one whose characters are usual in names.
	SpeltAsName
	// Transliterated is for one that is spelt with foreign sounds.
	Transliterated
	// InDictionary is for one that the dictionary lists as a name of its kind.
	InDictionary
	// UsedAsPerson is for one whose neighbours are those of people's names.
	UsedAsPerson
	// Unusual is for one that is far commoner in this book than in the language.
	Unusual
	// AmongNames is for one that is listed with other names.
	AmongNames
	// Capitalised is for one that has a capital inside sentences.
	Capitalised
	// UsedAsPlace is for one that people go to, come from or are in.
	UsedAsPlace
	// SpeltAsPlace is for one that ends as places do.
	SpeltAsPlace
	// Derived is for another form of the name of someone who was found.
	Derived
	// Family is for the plural of someone's name, which is no one person's.
	Family
)
