package topics

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/wenmai/wenmai/app/internal/prepare"
)

// ExplicitSettings returns the run's settings with the defaults spelt out, as far as that changes no other default.
func (r *Run) ExplicitSettings() Settings { return r.Settings.explicit(r.Prepared, r.Topics()) }

func (s Settings) explicit(p *prepare.Prepared, topics int) Settings {
	s.Topics, s.Seed, s.Threads = topics, cmp.Or(s.Seed, 1), 0
	s.Chains = s.ChainsFor(p, topics)
	s.AcrossBooks = SwitchOf(s.Across(p))
	for _, field := range s.Fields() {
		switch place := field.Place(); {
		case place.Kind() == reflect.Slice && place.Len() == 0:
			place.SetZero()
		case field.Default != "" && place.String() == "":
			place.SetString(field.Default)
		}
	}
	return s.For(s.ChosenMethod())
}

// asCandidate returns this very fit among the candidates that were weighed, if it is one.
func (r *Run) asCandidate() (Candidate, bool) {
	if r.Tuning == nil {
		return Candidate{}, false
	}
	own := r.ExplicitSettings()
	i := slices.IndexFunc(r.Tuning.Candidates, func(c Candidate) bool { return reflect.DeepEqual(c.Settings.explicit(r.Prepared, c.Topics), own) })
	if i < 0 {
		return Candidate{}, false
	}
	return r.Tuning.Candidates[i], true
}

// withOnePerplexity gives a run that is a candidate the perplexity that it was weighed
// by. Each deal of the folds gives a slightly different one, and a model must have only one.
func (r *Run) withOnePerplexity() *Run {
	candidate, _ := r.asCandidate()
	return r.with(func(n *Notes) { n.Perplexity = cmp.Or(candidate.Perplexity, n.Perplexity) })
}

// WeighedApart reports whether the run has other figures as a candidate than its own, as release 0.1.0 left it.
func (r *Run) WeighedApart() bool {
	candidate, weighed := r.asCandidate()
	return weighed && r.Perplexity != 0 && candidate.Perplexity != r.Perplexity
}

// MeanStability is the model's one stability, if it is measured: for a candidate, the one that it was weighed by.
func (r *Run) MeanStability() (stability float64, measured bool) {
	if candidate, weighed := r.asCandidate(); weighed && !r.WeighedApart() {
		return candidate.Stability, true
	}
	if r.Stability == nil {
		return 0, false
	}
	return r.Stability.Mean(), true
}
