package cli

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/modeling"
)

// zeroSeed stands in for the seed 0, which to the pipeline means the default.
const zeroSeed = 1 << 32

// modelFlags say how topics are found.
type modelFlags struct {
	Method         string              `enum:"${methods}" default:"${firstMethod}" help:"One of: ${enum}."`
	Topics         *int                `placeholder:"K" help:"Number of topics. The default suits the text."`
	Seed           uint64              `default:"1" help:"The same seed gives the same result."`
	Threads        *int                `placeholder:"N" help:"Cores to fit on; the default is all. It never changes the result."`
	Weighting      *modeling.Weighting `enum:"counts,tfidf" placeholder:"counts|tfidf" help:"The default depends on the method."`
	Prior          *string             `enum:"${priors}" placeholder:"NAME" help:"LDA's priors: ${enum}. The default is the first."`
	Alpha          []float64           `placeholder:"A" help:"Fix α, per topic: one value, or one for each topic."`
	Beta           []float64           `placeholder:"B" help:"Fix β: one value, or one for each word."`
	Iterations     *int                `placeholder:"N" help:"Run at most N iterations."`
	Tolerance      *float64            `placeholder:"T" help:"Stop once the fit changes by less than T; 0 runs exactly N iterations."`
	Multiplicative bool                `help:"Fit squared-loss NMF by multiplicative updates."`
	Guide          []string            `sep:"none" placeholder:"WORDS" help:"Grow an LDA topic round these words, between commas. Repeatable."`
}

// settingVars lists the choices that the flags offer.
func settingVars() kong.Vars {
	var methods, priors, parts []string
	for _, method := range modeling.Methods() {
		methods = append(methods, method.Name)
	}
	for _, preset := range modeling.Presets(1) {
		priors = append(priors, preset.Name)
	}
	for _, filter := range pipeline.AllPartsOfSpeech() {
		parts = append(parts, string(filter))
	}
	return kong.Vars{
		"methods": strings.Join(methods, ", "), "firstMethod": methods[0],
		"priors": strings.Join(priors, ", "), "parts": strings.Join(parts, ", "),
	}
}

// settings refuses what no text could make right.
func (f modelFlags) settings() (pipeline.ModelSettings, error) {
	s := pipeline.ModelSettings{
		Method: f.Method, Topics: valueOf(f.Topics), Seed: cmp.Or(f.Seed, zeroSeed), Threads: valueOf(f.Threads),
		Weighting: valueOf(f.Weighting), Prior: valueOf(f.Prior), Alpha: f.Alpha, Beta: f.Beta,
		Iterations: valueOf(f.Iterations), Tolerance: f.Tolerance, Multiplicative: f.Multiplicative,
	}
	for _, words := range f.Guide {
		s.Guides = append(s.Guides, strings.FieldsFunc(words, func(r rune) bool {
			return unicode.IsSpace(r) || strings.ContainsRune(",，、;；", r)
		}))
	}
	err := cmp.Or(atLeast("--topics", f.Topics, 1), atLeast("--iterations", f.Iterations, 1), atLeast("--threads", f.Threads, 0))
	if err != nil {
		return s, err
	}
	method, _ := modeling.MethodNamed(s.Method)
	err = method.Check(modeling.Options{
		Topics: cmp.Or(s.Topics, len(s.Alpha), 1), Weighting: s.Weighting, Alpha: s.Alpha, Beta: s.Beta,
		Iterations: s.Iterations, Tolerance: s.Tolerance, Multiplicative: s.Multiplicative,
	})
	if err != nil {
		return s, wrongCall{err}
	}
	return s, nil
}
