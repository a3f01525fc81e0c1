package modeling

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distmv"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// plantedWords is the size of each planted topic's own vocabulary.
const plantedWords = 30

// planted draws documents as LDA says. Topic k uses only words from
// k·plantedWords on, the first of them most.
func planted(seed uint64, alpha []float64, documents, length int) *corpus.Corpus {
	source := rand.NewPCG(seed, 7)
	weights := make([]float64, plantedWords)
	for i := range weights {
		weights[i] = 1 / float64(i+5)
	}
	word, prior := distuv.NewCategorical(weights, source), distmv.NewDirichlet(alpha, source)
	texts := make([][]int32, documents)
	for d := range texts {
		topic := distuv.NewCategorical(prior.Rand(nil), source)
		for range length {
			texts[d] = append(texts[d], int32(topic.Rand())*plantedWords+int32(word.Rand()))
		}
	}
	return corpus.New(len(alpha)*plantedWords, texts)
}

// variant is a method with the options that select one of its algorithms.
type variant struct {
	Method
	multiplicative bool
}

// eachMethod runs a test for every algorithm on offer, so that a new method inherits it.
func eachMethod(t *testing.T, test func(*testing.T, variant)) {
	for _, m := range Methods() {
		t.Run(m.Name, func(t *testing.T) { test(t, variant{m, false}) })
		if m.Multiplicative {
			t.Run(m.Name+"-multiplicative", func(t *testing.T) { test(t, variant{m, true}) })
		}
	}
}

func (v variant) mustFit(t *testing.T, c *corpus.Corpus, o Options) *Model {
	t.Helper()
	o.Multiplicative = v.multiplicative
	m, err := v.Fit(t.Context(), c, o, nil)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// plantedTopic returns the planted topic that holds most of a fitted one's squared weight, and that part.
func plantedTopic(m *Model, k int) (int, float64) {
	var parts []float64
	for weights := range slices.Chunk(mat.Col(nil, k, m.TopicWord), plantedWords) {
		parts = append(parts, floats.Dot(weights, weights))
	}
	return floats.MaxIdx(parts), floats.Max(parts) / floats.Sum(parts)
}

func TestMethodsRecoverPlantedTopicsLargestFirst(t *testing.T) {
	// Unequal sizes keep LSA's singular values apart.
	c := planted(1, []float64{0.04, 0.16, 0.08, 0.02}, 500, 60)
	eachMethod(t, func(t *testing.T, v variant) {
		m := v.mustFit(t, c, Options{Topics: 4, Seed: 1, Weighting: Counts})
		// A random start can split the largest topic. The objective must tell that from the truth.
		for seed := uint64(2); seed <= 3 && (v.Objective == LogLikelihood || v.Objective == LowerBound); seed++ {
			if other := v.mustFit(t, c, Options{Topics: 4, Seed: seed}); other.Objective > m.Objective {
				m = other
			}
		}
		for k, want := range []int{1, 2, 0, 3} {
			if got, purity := plantedTopic(m, k); got != want || purity < 0.95 {
				t.Errorf("topic %d is %.2f planted topic %d, want topic %d", k, purity, got, want)
			}
		}
		if !m.Converged {
			t.Errorf("not converged after %d iterations", m.Iterations)
		}
	})
}

func TestLDARecoversAnAsymmetricAlpha(t *testing.T) {
	alpha := []float64{0.3, 1.2, 0.6}
	c := planted(2, alpha, 600, 80)
	eachMethod(t, func(t *testing.T, v variant) {
		if !v.Priors {
			return
		}
		m := v.mustFit(t, c, Options{Topics: 3, Seed: 1})
		for k, got := range m.Alpha {
			if topic, _ := plantedTopic(m, k); math.Abs(got/alpha[topic]-1) > 0.2 {
				t.Errorf("α = %.3f for planted topic %d, want about %g", got, topic, alpha[topic])
			}
		}
	})
}

func TestGuidesAndPriorsFollowTheirTopicsWhenSorted(t *testing.T) {
	c := planted(3, []float64{0.05, 0.4, 0.15}, 300, 50)
	eachMethod(t, func(t *testing.T, v variant) {
		if !v.Priors {
			return
		}
		given := []float64{0.11, 0.12, 0.13}
		guides := [][]int32{{0, 1}, {2 * plantedWords, 2*plantedWords + 1}}
		m := v.mustFit(t, c, Options{Topics: 3, Seed: 1, Alpha: given, Guides: guides})
		if !slices.Equal(m.GuidedTopics, []int{2, 1}) || !slices.Equal(m.Alpha, []float64{0.13, 0.12, 0.11}) {
			t.Errorf("guided topics %v with α %v", m.GuidedTopics, m.Alpha)
		}
		if !slices.Equal(m.Options.Alpha, given) || !slices.IsSorted(given) {
			t.Errorf("the options' α became %v, and the caller's %v", m.Options.Alpha, given)
		}
		strays := 0
		for i, k := range m.TokenTopics {
			if want := []uint16{2, 0, 1}[c.Tokens[i]/plantedWords]; k != want {
				strays++
			}
		}
		if strays > len(c.Tokens)/50 {
			t.Errorf("%d tokens are outside their planted topic", strays)
		}
	})
}

func TestBetaMayDifferByWord(t *testing.T) {
	c := corpus.New(4, [][]int32{{0, 0, 0, 1}, {1, 2}})
	beta := []float64{1, 2, 3, 8}
	want := []float64{4. / 20, 4. / 20, 4. / 20, 8. / 20}
	eachMethod(t, func(t *testing.T, v variant) {
		if !v.Priors {
			return
		}
		if got := mat.Col(nil, 0, v.mustFit(t, c, Options{Topics: 1, Beta: beta}).TopicWord); !floats.EqualApprox(got, want, 1e-6) {
			t.Errorf("φ = %v, want %v", got, want)
		}
	})
}

func TestNewTextIsPlacedAsTheFittedTextWas(t *testing.T) {
	c := planted(4, []float64{0.3, 0.2, 0.1}, 150, 80)
	eachMethod(t, func(t *testing.T, v variant) {
		m := v.mustFit(t, c, Options{Topics: 3, Seed: 1})
		all, err := m.Infer(t.Context(), c)
		if err != nil {
			t.Fatal(err)
		}
		var difference mat.Dense
		difference.Sub(all, m.DocTopic)
		if relative := mat.Norm(&difference, 2) / mat.Norm(m.DocTopic, 2); relative > 0.02 {
			t.Errorf("placed again, the documents move by %.3f", relative)
		}
		some, err := m.Infer(t.Context(), corpus.New(c.Words, [][]int32{nil, c.Document(77)}))
		if err != nil {
			t.Fatal(err)
		}
		checkRows(t, some, m.Signed)
		if !slices.Equal(some.RawRowView(1), all.RawRowView(77)) {
			t.Errorf("alone a document gets %v, and among others %v", some.RawRowView(1), all.RawRowView(77))
		}
	})
}
