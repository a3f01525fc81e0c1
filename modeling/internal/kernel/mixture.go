package kernel

// Floor is the least value of a factor's entry. A multiplicative update cannot
// leave zero, and numbers that sink on towards it turn subnormal and slow.
const Floor = 1e-30

// Mixture shares a row of counts out among topics, which is the E-step of pLSA
// and of LDA, and the heart of NMF's divergence update. It holds scratch space,
// so each goroutine needs its own.
type Mixture struct {
	factor            *Matrix
	gain, fit, ratios []float64
}

// NewMixture prepares to mix the rows of a positive matrix, a column a topic.
func NewMixture(factor *Matrix) *Mixture {
	// The rows of a batch are read twice, and should stay in the first cache.
	const cachedNumbers = 3072
	batch := Padded(max(16, cachedNumbers/factor.stride))
	return &Mixture{factor, factor.NewRow(), make([]float64, batch), make([]float64, batch)}
}

// Gain returns, for a padded vector of weights and the factor's rows f,
//
//	gain[k] = Σ_i counts[i] · f[index[i]][k] / (weights · f[index[i]]),
//
// so that weights[k]·gain[k] is topic k's expected count. The next call overwrites it.
func (m *Mixture) Gain(weights []float64, index []int32, counts []float64) []float64 {
	m.pass(weights, index, counts, false)
	return m.gain[:m.factor.Columns]
}

// GainAndFit is Gain, and also returns Σ_i counts[i] · ln(weights · f[index[i]]).
func (m *Mixture) GainAndFit(weights []float64, index []int32, counts []float64) ([]float64, float64) {
	fit := m.pass(weights, index, counts, true)
	return m.gain[:m.factor.Columns], fit
}

func (m *Mixture) pass(weights []float64, index []int32, counts []float64, logs bool) (logFit float64) {
	clear(m.gain)
	for len(index) > 0 {
		n := min(len(index), len(m.fit))
		Dots(m.fit[:n], weights, m.factor, index[:n])
		Divide(m.ratios[:n], counts[:n], m.fit[:n])
		AddRows(m.gain, m.factor, index[:n], m.ratios[:n])
		if logs {
			Log(m.fit[:n], m.fit[:n])
			logFit += Dot(counts[:n], m.fit[:n])
		}
		index, counts = index[n:], counts[n:]
	}
	return logFit
}
