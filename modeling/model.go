package modeling

import "gonum.org/v1/gonum/mat"

// Model is the read-only result of a fit. It is plain data, so that it can be
// stored and used again. Topics are in order of falling share.
type Model struct {
	// Method is the Name of the method that was fitted.
	Method string
	// Options are those of the fit, with its defaults filled in.
	Options Options
	// Signed says that the matrices hold loadings of either sign, and Shares
	// fractions of the variance. Otherwise TopicWord's columns, DocTopic's rows
	// and Shares each sum to one.
	Signed bool
	// TopicWord is φ, V×K: a row a word and a column a topic.
	TopicWord *mat.Dense
	// DocTopic is θ, D×K.
	DocTopic *mat.Dense
	// Shares is each topic's part of the text.
	Shares []float64
	// TokenTopics is the topic of each of the corpus's tokens, or nil where the method has none.
	TokenTopics []uint16
	// GuidedTopics is the topic that each of Options.Guides became.
	GuidedTopics []int
	// Support is, for each topic of a consensus, the fraction of the chains that found
	// it, and found it more closely than chains on the same words shuffled would.
	// It is nil for a single fit.
	Support []float64
	// Thinned is the part of the tokens that FitAcross found the topics in, and 0 after Fit.
	Thinned float64

	// Iterations were run, and Converged says that the tolerance was met. In a
	// consensus, Iterations and the Curve are its first chain's.
	Iterations int
	Converged  bool
	// Objective is the last value of Curve, whose meaning the method's Objective gives.
	Objective float64
	Curve     []Point

	// Alpha (K values) and Beta (one or V) are LDA's priors, as given or learned.
	Alpha, Beta []float64
	// RelativeResidual is ‖X−WH‖/‖X‖ in the Frobenius norm, where the method factorises X.
	RelativeResidual *float64
	// SingularValues are LSA's.
	SingularValues []float64
	// IDF weights new text, where the fit was on TF-IDF.
	IDF []float64
	// DocumentMass turns θ and φ back into X, where the model is not Signed:
	// X[w,d] ≈ DocumentMass[d] · Σ_k θ[d,k] φ[w,k].
	DocumentMass []float64
}

// Topics returns K.
func (m *Model) Topics() int { return len(m.Shares) }
