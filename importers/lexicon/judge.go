package lexicon

import (
	"cmp"
	"embed"
	"math"
	"slices"

	"github.com/wenmai/wenmai/importers/lexicon/internal/trees"
)

//go:generate go run ./internal/train -data internal/train/data -model model

//go:embed model
var modelFiles embed.FS

func modelFile(name string) string {
	data, err := modelFiles.ReadFile("model/" + name)
	if err != nil {
		panic(err) // The files are built in, and the tests read them.
	}
	return string(data)
}

// feature is one kind of evidence about a candidate of type C.
type feature[C any] struct {
	name    string
	measure func(C) uint8
	// sign, if any, is what the user is told of it once it measures least or more.
	sign  Signs
	least uint8
}

func featureNames[C any](features []feature[C]) []string {
	names := make([]string, len(features))
	for i, f := range features {
		names[i] = f.name
	}
	return names
}

// appendMeasures adds a candidate's features to a row.
func appendMeasures[C any](row []uint8, features []feature[C], candidate C) []uint8 {
	for i := range features {
		row = append(row, features[i].measure(candidate))
	}
	return row
}

func loadModel[C any](name string, features []feature[C]) *trees.Model {
	model, err := trees.Parse(modelFile(name+".trees"), featureNames(features))
	if err != nil {
		panic(err) // As in modelFile.
	}
	return model
}

// verdicts are the people and places of a text, each with its signs.
type verdicts struct{ people, places map[string]Signs }

func newVerdicts() verdicts { return verdicts{map[string]Signs{}, map[string]Signs{}} }

func (v verdicts) add(name string, label trees.Label, signs Signs) {
	if label == trees.Person {
		v.people[name] = signs
	} else {
		v.places[name] = signs
	}
}

func (v verdicts) has(word string) bool {
	_, isPerson := v.people[word]
	_, isPlace := v.places[word]
	return isPerson || isPlace
}

// chanceNeeded is the chance of being a name that makes a word one. It falls
// as the word grows frequent: a leading character who is missed heads the topics,
// while a word taken in error stands near the top of the cast, where it is soon seen.
func chanceNeeded(count int) float64 {
	switch {
	case count < minMentions:
		return 0.7
	case count < 15:
		return 0.5
	}
	return 0.33
}

// findings lists the verdicts, with further names that were derived from them.
func (v verdicts) findings(derived set) Findings {
	for name := range derived {
		if _, isJudged := v.people[name]; !isJudged {
			v.people[name] = Derived
		}
	}
	for name := range v.people {
		delete(v.places, name)
	}
	found := Findings{Names: cloned(sortedKeys(v.people)), Places: cloned(sortedKeys(v.places)), Signs: map[string]Signs{}}
	for _, name := range slices.Concat(found.Names, found.Places) {
		found.Signs[name] = v.people[name] | v.places[name]
	}
	return found
}

// weightiestSigns returns the few signs that a row shows and that did most to give it its label.
func weightiestSigns[C any](model *trees.Model, features []feature[C], row []uint8, label trees.Label) (signs Signs) {
	const most = 3
	fitting := ^(UsedAsPlace | SpeltAsPlace)
	if label == trees.Place {
		fitting = UsedAsPlace | SpeltAsPlace | InDictionary | Unusual | Capitalised | Transliterated
	}
	weights := map[Signs]float32{}
	for i, credit := range model.Credit(row, label) {
		if f := features[i]; f.sign&fitting != 0 && row[i] >= f.least && credit > 0 {
			weights[f.sign] += credit
		}
	}
	shown := sortedKeys(weights)
	slices.SortStableFunc(shown, func(a, b Signs) int { return cmp.Compare(weights[b], weights[a]) })
	for _, sign := range shown[:min(most, len(shown))] {
		signs |= sign
	}
	return signs
}

// The scales on which features are measured. All stay below trees.Levels.

// shareLevel runs from 0 to 16 with the square root of a share, so that small shares stay apart.
func shareLevel(part, whole int) uint8 {
	if part == 0 {
		return 0
	}
	return uint8(math.Ceil(16 * math.Sqrt(min(1, float64(part)/float64(whole)))))
}

// countLevel rises by two as a count doubles.
func countLevel(n int) uint8 {
	if n == 0 {
		return 0
	}
	return uint8(min(trees.Levels-1, 2*math.Log2(float64(n+1))))
}

// evenOdds is the level of log odds of 0.
const evenOdds = 24

// oddsLevel rises by four with each unit of log odds.
func oddsLevel(odds float64) uint8 {
	return uint8(max(0, min(2*evenOdds, math.Round(4*odds)+evenOdds)))
}

// chanceLevel rises by two with each unit of a probability's log odds.
func chanceLevel(p float64) uint8 { return oddsLevel(math.Log((p+1e-6)/(1-p+1e-6)) / 2) }

func flagLevel(is bool) uint8 {
	if is {
		return 1
	}
	return 0
}
