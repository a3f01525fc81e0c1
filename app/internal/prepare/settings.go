package prepare

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// Split says what the models' documents are.
type Split string

// The ways to cut books into documents.
const (
	ByPassage Split = "passages"
	ByChapter Split = "chapters"
	ByFile    Split = "files"
	ByLine    Split = "lines"
)

// NameMode says what becomes of characters' names.
type NameMode string

// The treatments of names.
const (
	RemoveNames NameMode = "remove"
	MergeNames  NameMode = "merge"
	KeepNames   NameMode = "keep"
)

// PartsOfSpeech says which classes of word the models see.
type PartsOfSpeech string

// The part-of-speech filters. Words of unknown class count as nouns.
const (
	// ContentWords leaves out function words, adverbs and numbers.
	ContentWords  PartsOfSpeech = "content"
	Nouns         PartsOfSpeech = "nouns"
	NounsAndVerbs PartsOfSpeech = "nouns-verbs"
	Verbs         PartsOfSpeech = "verbs"
	Adjectives    PartsOfSpeech = "adjectives"
	AllWords      PartsOfSpeech = "all"
)

// Settings decide how books become documents of words. The zero value
// holds the defaults.
type Settings struct {
	// Split defaults to ByPassage.
	Split Split
	// PassageLength is in words; 0 suits it to the size of the text.
	PassageLength int
	// Segmented takes the text as tokens between spaces, each kept as it is.
	Segmented bool
	// MinDocs drops words found in fewer documents; 0 suits it to the text.
	MinDocs int
	// Names defaults to RemoveNames.
	Names NameMode
	// StopLists are the user's lists that are switched on.
	StopLists []StopList
	// NoChineseList and NoEnglishList switch the built-in stop lists off.
	NoChineseList, NoEnglishList bool
	// Parts defaults to ContentWords.
	Parts PartsOfSpeech
	// LeftOutLayers are the layers of the text that the models do not see.
	LeftOutLayers []lexicon.Layer
	// KeepFiller keeps evenly spread words and stray single characters.
	KeepFiller bool
	// NoNewWords cuts the text by the dictionaries and the cast alone.
	NoNewWords bool
	// Dictionary is the user's: its words are never cut up, nor removed
	// automatically, and those tagged nr are names.
	Dictionary []importers.Entry
	// People are the rows of the user's lists of people: a name, and then its aliases.
	// They win over what is found, and over Choices.
	People [][]string
	// Choices are the user's decisions about single words and people.
	Choices Choices
}

// Equal reports whether two settings say the same.
func (s Settings) Equal(other Settings) bool {
	return reflect.DeepEqual(s.normal(), other.normal())
}

// normal fills in the defaults that do not depend on the text, and makes empty lists nil.
func (s Settings) normal() Settings {
	s.Split, s.Names, s.Parts = cmp.Or(s.Split, ByPassage), cmp.Or(s.Names, RemoveNames), cmp.Or(s.Parts, ContentWords)
	s.StopLists = append([]StopList(nil), s.StopLists...)
	s.Dictionary = append([]importers.Entry(nil), s.Dictionary...)
	s.People = append([][]string(nil), s.People...)
	s.Choices = append(Choices(nil), s.Choices...)
	s.LeftOutLayers = slices.Compact(slices.Sorted(slices.Values(s.LeftOutLayers)))
	return s
}

func (s Settings) check() error {
	switch {
	case !slices.Contains([]Split{ByPassage, ByChapter, ByFile, ByLine}, s.Split):
		return unknownSetting(string(s.Split))
	case !slices.Contains([]NameMode{RemoveNames, MergeNames, KeepNames}, s.Names):
		return unknownSetting(string(s.Names))
	case !slices.Contains(AllPartsOfSpeech(), s.Parts):
		return unknownSetting(string(s.Parts))
	case s.PassageLength < 0 || s.MinDocs < 0:
		return locale.E("The passage length and the least number of documents cannot be negative. Leave them at 0 to have them chosen for you.")
	}
	return nil
}

func unknownSetting(value string) error {
	return locale.E("“%s” is not a word setting that this version of Wenmai knows.", value)
}

// AllPartsOfSpeech lists the filters, the default first.
func AllPartsOfSpeech() []PartsOfSpeech {
	return []PartsOfSpeech{ContentWords, Nouns, NounsAndVerbs, Verbs, Adjectives, AllWords}
}

func (p PartsOfSpeech) admits(class segment.Class) bool {
	switch class {
	case segment.Unknown, segment.Noun, segment.Place, segment.Person, segment.Time:
		return p != Verbs && p != Adjectives
	case segment.Verb:
		return p != Nouns && p != Adjectives
	case segment.Adjective:
		return p == ContentWords || p == Adjectives || p == AllWords
	case segment.Idiom:
		return p == ContentWords || p == AllWords
	default:
		return p == AllWords
	}
}

// StopList is a named list of words to leave out.
type StopList struct {
	Name  string
	Words []string
}

// Verbatim says that the books must be read with importers.Options.Verbatim.
func (s Settings) Verbatim() bool { return s.Segmented || s.Split == ByLine }

// Label names a part-of-speech filter.
func (p PartsOfSpeech) Label() locale.Message {
	switch p {
	case Nouns:
		return locale.M("Nouns only")
	case NounsAndVerbs:
		return locale.M("Nouns and verbs")
	case Verbs:
		return locale.M("Verbs only")
	case Adjectives:
		return locale.M("Adjectives only")
	case AllWords:
		return locale.M("All parts of speech")
	default:
		return locale.M("All content words")
	}
}
