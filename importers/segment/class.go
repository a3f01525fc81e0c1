package segment

import (
	"strconv"
	"strings"
)

// Class is a word's usual part of speech.
type Class uint8

// The classes. Projects store them, so new ones go at the end.
const (
	// Unknown is the class of a word that no dictionary holds.
	Unknown Class = iota
	Noun
	Verb
	Adjective
	// Idiom is a set phrase.
	Idiom
	Place
	// Person is a personal name. The dictionary gives it to many ordinary words too.
	Person
	Time
	Adverb
	// Number covers numerals and measure words.
	Number
	// Function covers pronouns, prepositions, conjunctions, particles and words of position.
	Function
)

// Describe returns a folded word's class and its frequency in the dictionary,
// which is 0 for a word that the dictionary lacks. Chinese frequencies are out
// of about 60 million words, and English ones out of about 250,000.
func Describe(word string) (class Class, frequency int) {
	if !strings.ContainsFunc(word, IsHan) {
		return describeEnglish(word)
	}
	count, tag, _ := strings.Cut(chineseTable().fields(word), " ")
	frequency, _ = strconv.Atoi(count)
	return ClassOfTag(tag), frequency
}

// ClassOfTag translates one of jieba's part-of-speech tags, such as "nr".
func ClassOfTag(tag string) Class {
	switch tag {
	case "", "x", "zg", "g":
		return Unknown
	case "nr", "nrt", "nrfg":
		return Person
	case "ns":
		return Place
	case "vn", "an", "j", "s":
		return Noun
	}
	switch tag[0] {
	case 'n':
		return Noun
	case 'v':
		return Verb
	case 'a', 'b', 'z':
		return Adjective
	case 'i', 'l':
		return Idiom
	case 't':
		return Time
	case 'd':
		return Adverb
	case 'm', 'q':
		return Number
	case 'c', 'e', 'f', 'h', 'k', 'o', 'p', 'r', 'u', 'y':
		return Function
	}
	return Unknown
}
