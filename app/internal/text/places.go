package text

import (
	"slices"

	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/importers/segment"
)

// Place is a place that the text names.
type Place struct {
	// Name is as the text writes it, with any capitals.
	Name string
	// Entry indexes Text.Entries.
	Entry int
	Count int
	// Chapters is how many chapters name it, and FirstPassage the first passage that does.
	Chapters, FirstPassage int
}

// leastPlaceMentions is how often a place must be named to be listed, as for a person.
const leastPlaceMentions = 3

// IsPlace reports whether the word is the name of a place.
func (e Entry) IsPlace() bool { return e.Class == segment.Place && e.Kind != lexicon.Name }

// Places lists the places, most often named first. It reads the whole text.
func (t *Text) Places() []Place {
	written := t.writtenPlaces()
	var places []Place
	placeOf := slices.Repeat([]int32{-1}, len(t.Entries))
	for i, e := range t.Entries {
		if !e.IsPlace() || e.Count < leastPlaceMentions {
			continue
		}
		name, isFound := written[e.Word]
		if !isFound {
			name = e.Word
		}
		placeOf[i] = int32(len(places))
		places = append(places, Place{Name: name, Entry: i, Count: e.Count})
	}
	lastChapter := slices.Repeat([]int{-1}, len(places))
	for passage, p := range t.Passages {
		tokens, volume := t.Packed(passage)
		for _, token := range tokens {
			entry := t.EntryOf[volume][token.Form()]
			if entry < 0 || placeOf[entry] < 0 || lastChapter[placeOf[entry]] == p.Chapter {
				continue
			}
			place := &places[placeOf[entry]]
			if place.Chapters == 0 {
				place.FirstPassage = passage
			}
			place.Chapters++
			lastChapter[placeOf[entry]] = p.Chapter
		}
	}
	return places
}

// writtenPlaces gives the found places by their entries' words, which have lost their capitals.
func (t *Text) writtenPlaces() map[string]string {
	written := map[string]string{}
	for _, volume := range t.Volumes {
		for _, place := range slices.Backward(volume.Found.Places) {
			written[lexicon.PlaceWord(place)] = place
		}
	}
	return written
}
