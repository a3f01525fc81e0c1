// Package modeling fits topic models: numbers in, numbers out.
package modeling

// Objective names what a method optimises.
type Objective string

// The objectives. The first two rise as a fit improves, and the others fall.
const (
	LogLikelihood Objective = "log-likelihood"
	LowerBound    Objective = "lower-bound"
	SquaredLoss   Objective = "squared-loss"
	Divergence    Objective = "divergence"
)

// Method describes one way to find topics. Callers ask it what it offers,
// never which one it is.
type Method struct {
	// Name is the method's stable name, such as "lda-gibbs".
	Name string
	// Weightings are those that it accepts, its default first.
	Weightings []Weighting
	// Priors says that it takes Alpha, Beta and Guides.
	Priors bool
	// Perplexity says that held-out perplexity has a meaning for it.
	Perplexity bool
	// Multiplicative says that it takes Options.Multiplicative.
	Multiplicative bool
	// Seeded says that it starts at random, and so takes Options.Chains.
	Seeded bool
	// Objective is what its curve shows.
	Objective Objective
	// Iterations and Tolerance are its defaults.
	Iterations int
	Tolerance  float64

	engine engine
}

// Methods lists the methods, the default first.
func Methods() []Method {
	return []Method{ldaGibbs, ldaVariational, pLSA, squaredNMF, divergenceNMF, latentSemantics}
}

// MethodNamed returns the method with the given Name.
func MethodNamed(name string) (Method, bool) {
	for _, m := range Methods() {
		if m.Name == name {
			return m, true
		}
	}
	return Method{}, false
}
