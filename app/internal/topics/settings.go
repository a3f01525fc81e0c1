package topics

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/modeling"
)

// Settings decide how topics are found. The zero value holds the defaults.
// What a run really used is in its Model.Options.
type Settings struct {
	// Method is a modeling.Method's name; empty means the first.
	Method string
	// Topics is K; 0 suits it to the size of the text.
	Topics int
	// Seed defaults to 1.
	Seed uint64
	// Threads limits the cores at work; 0 means all. It never changes the result.
	Threads   int
	Weighting modeling.Weighting
	// Prior names one of modeling.Presets; empty means that the priors are learned.
	Prior string
	// Alpha and Beta, where given, override the preset's.
	Alpha, Beta []float64
	// Iterations, Tolerance and Multiplicative are as in modeling.Options.
	Iterations     int
	Tolerance      *float64
	Multiplicative bool
	// Guides lists, for each topic that the user is looking for, some words as typed.
	Guides [][]string
	// Chains is how many fits the topics are the consensus of; 0 leaves it to ChainsFor.
	Chains int
	// AcrossBooks asks for themes that run across the books; empty leaves it to Across.
	AcrossBooks Switch
}

// SuitedTopics returns a number of topics for a text of this size: about 5 for
// a short story, 15 for a long novel and 100 for a shelf.
func SuitedTopics(p *prepare.Prepared) int {
	topics := math.Round(math.Pow(float64(len(p.Corpus.Tokens)), 0.4) / 5.5)
	if topics > 12 {
		topics = 5 * math.Round(topics/5)
	}
	// Too few topics join themes, which is harder to notice than a theme split in two.
	topics = max(topics, float64(min(5, len(p.Passages)/10)))
	return max(1, min(max(2, min(int(topics), 100, len(p.Passages)/2)), len(p.Vocabulary)))
}

// Resolve turns the settings into a method and its options for this text.
func (s Settings) Resolve(p *prepare.Prepared) (modeling.Method, modeling.Options, error) {
	o := s.Options()
	o.Seed = cmp.Or(o.Seed, 1)
	method, ok := modeling.MethodNamed(cmp.Or(s.Method, modeling.Methods()[0].Name))
	if !ok {
		return method, o, &modeling.UnknownMethodError{Name: s.Method}
	}
	if len(s.Guides) > 0 && !method.Priors {
		return method, o, &modeling.UnsupportedError{Method: method.Name, Setting: modeling.SettingGuides}
	}
	o.Guides, _ = s.guideWords(p)
	if o.Topics == 0 {
		o.Topics = max(SuitedTopics(p), len(o.Guides)+min(len(o.Guides), 2))
	}
	o.Chains = s.ChainsFor(p, o.Topics)
	var names []string
	for i, preset := range modeling.Presets(o.Topics) {
		names = append(names, preset.Name)
		if preset.Name == s.Prior || i == 0 && s.Prior == "" {
			o.Alpha, o.Beta = preset.Alpha, preset.Beta
		}
	}
	if s.Prior != "" && !slices.Contains(names, s.Prior) {
		return method, o, locale.E("There are no priors called “%s”. Choose from: %s.", s.Prior, strings.Join(names, ", "))
	}
	if len(s.Alpha) > 0 {
		o.Alpha = s.Alpha
	}
	if len(s.Beta) > 0 {
		o.Beta = s.Beta
	}
	return method, o, method.Check(o)
}

// guideWords looks the guides up. One with no known word guides nothing.
func (s Settings) guideWords(p *prepare.Prepared) (guides [][]int32, unknown []string) {
	for _, typed := range s.Guides {
		var known []int32
		for _, word := range typed {
			switch id := int32(p.WordID(word)); {
			case id >= 0 && !slices.Contains(known, id):
				known = append(known, id)
			case id < 0 && strings.TrimSpace(word) != "":
				unknown = append(unknown, word)
			}
		}
		if known != nil {
			guides = append(guides, known)
		}
	}
	return guides, unknown
}

// ChosenMethod returns the method that the settings name, or else the default one.
func (s Settings) ChosenMethod() modeling.Method {
	if method, ok := modeling.MethodNamed(s.Method); ok {
		return method
	}
	return modeling.Methods()[0]
}
