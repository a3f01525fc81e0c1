package modeling

import (
	"errors"
	"fmt"
)

// Setting names a field of Options, so that an error can point at it.
type Setting string

// The settings that can be wrong.
const (
	SettingTopics         Setting = "topics"
	SettingThreads        Setting = "threads"
	SettingIterations     Setting = "iterations"
	SettingTolerance      Setting = "tolerance"
	SettingAlpha          Setting = "alpha"
	SettingBeta           Setting = "beta"
	SettingGuides         Setting = "guides"
	SettingMultiplicative Setting = "multiplicative"
	SettingChains         Setting = "chains"
)

// ErrEmptyCorpus says that there is not one token to fit, or no document to place.
var ErrEmptyCorpus = errors.New("there are no words to analyse; add text or filter out fewer words")

// RangeError says that a setting's value is not a number from Min to Max.
type RangeError struct {
	Setting         Setting
	Value, Min, Max float64
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s is %g, but must be from %g to %g", e.Setting, e.Value, e.Min, e.Max)
}

// PriorLengthError says that α or β has neither one value nor Want: one for
// each topic, or for each word.
type PriorLengthError struct {
	Setting      Setting
	Length, Want int
}

func (e *PriorLengthError) Error() string {
	return fmt.Sprintf("%s has %d values; give one or %d", e.Setting, e.Length, e.Want)
}

// UnsupportedError says that a method has no such setting.
type UnsupportedError struct {
	Method  string
	Setting Setting
}

func (e *UnsupportedError) Error() string {
	return fmt.Sprintf("%s does not take the setting %q; leave it out or choose another method", e.Method, e.Setting)
}

// WeightingError says that a method does not accept a weighting.
type WeightingError struct {
	Method    string
	Weighting Weighting
	Accepted  []Weighting
}

func (e *WeightingError) Error() string {
	return fmt.Sprintf("%s cannot work on %q; choose from %q", e.Method, e.Weighting, e.Accepted)
}

// ZeroWeightsError says that TF-IDF is zero throughout, as every word occurs in all the Documents.
type ZeroWeightsError struct{ Documents int }

func (e *ZeroWeightsError) Error() string {
	return fmt.Sprintf("TF-IDF is all zero, as every word is in all %d documents; use counts or shorter documents", e.Documents)
}

// TooManyTopicsError says that there are more Topics than different Words.
type TooManyTopicsError struct{ Topics, Words int }

func (e *TooManyTopicsError) Error() string {
	return fmt.Sprintf("%d topics need more than the %d different words left after filtering; "+
		"choose fewer topics or filter out fewer words", e.Topics, e.Words)
}

// RankError says that LSA was asked for more Topics than the word-document matrix's Rank.
type RankError struct{ Topics, Rank, Documents int }

func (e *RankError) Error() string {
	return fmt.Sprintf("LSA cannot find %d topics in %d documents of rank %d; choose fewer topics or shorter documents",
		e.Topics, e.Documents, e.Rank)
}

// TooManyGuidesError says that more topics are guided than there are Topics.
type TooManyGuidesError struct{ Guides, Topics int }

func (e *TooManyGuidesError) Error() string {
	return fmt.Sprintf("%d guided topics do not fit in %d topics; choose more topics", e.Guides, e.Topics)
}

// VocabularyError says that a word id, of a token or a guide, is outside a vocabulary of Words.
type VocabularyError struct{ Word, Words int }

func (e *VocabularyError) Error() string {
	return fmt.Sprintf("word %d is outside the vocabulary of %d words", e.Word, e.Words)
}

// UnknownMethodError says that no method has the Name.
type UnknownMethodError struct{ Name string }

func (e *UnknownMethodError) Error() string { return fmt.Sprintf("there is no method %q", e.Name) }
