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

// AsCandidate returns this very fit among the candidates that were weighed, if it is one.
func (r *Run) AsCandidate() (Candidate, bool) {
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

// ShownPerplexity is the model's one perplexity, or 0 until it is measured. Each deal
// of the folds gives a slightly different one, so a candidate keeps the one that it was weighed by.
func (r *Run) ShownPerplexity() float64 {
	candidate, _ := r.AsCandidate()
	return cmp.Or(candidate.Perplexity, r.Perplexity)
}

// ShownStability is likewise the model's one stability, if it is measured.
func (r *Run) ShownStability() (stability float64, measured bool) {
	if candidate, weighed := r.AsCandidate(); weighed {
		return candidate.Stability, true
	}
	if r.Stability == nil {
		return 0, false
	}
	return r.Stability.Mean(), true
}
