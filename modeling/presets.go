package modeling

// Preset is a well-known choice of LDA's priors, ready for Options.
type Preset struct {
	// Name is stable: "learned", "sparse", "classic" or "flat".
	Name string
	// Alpha and Beta hold one value each, or are nil where they are learned.
	Alpha, Beta []float64
}

// Presets returns the choices for a number of topics, the default first:
// learned; α = β = 0.1; α = 50/K with β = 0.01; and α = β = 1.
func Presets(topics int) []Preset {
	return []Preset{
		{Name: "learned"},
		{"sparse", []float64{0.1}, []float64{0.1}},
		{"classic", []float64{50 / float64(max(topics, 1))}, []float64{0.01}},
		{"flat", []float64{1}, []float64{1}},
	}
}
