package modeling

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// dense returns the V×D matrix that a model was fitted to, and the model's version of it.
func dense(c *corpus.Corpus, m *Model) (x, fitted *mat.Dense) {
	x, fitted = mat.NewDense(c.Words, c.Documents(), nil), mat.NewDense(c.Words, c.Documents(), nil)
	sparse := weigh(c, m.IDF)
	for d := range c.Documents() {
		words, values := sparse.Row(d)
		for i, w := range words {
			x.Set(int(w), d, values[i])
		}
		fitted.SetCol(d, m.Reconstruct([]int{d}, nil))
	}
	return x, fitted
}

func withCounts(columns ...[]int) *corpus.Corpus {
	documents := make([][]int32, len(columns))
	for d, counts := range columns {
		for w, n := range counts {
			documents[d] = append(documents[d], slices.Repeat([]int32{int32(w)}, n)...)
		}
	}
	return corpus.New(len(columns[0]), documents)
}

// The words are 计算机, 算法, 圣经 and 祈祷.
func TestLSAWorkedExample(t *testing.T) {
	c, lsa := withCounts([]int{5, 3, 0, 0}, []int{4, 6, 0, 0}, []int{0, 1, 7, 5}), variant{Method: latentSemantics}
	values := lsa.mustFit(t, c, Options{Topics: 3, Weighting: Counts}).SingularValues
	if floats.Distance(values, []float64{9.2728253, 8.43163808, 1.98045204}, math.Inf(1)) > 5e-9 {
		t.Errorf("singular values %v", values)
	}
	m := lsa.mustFit(t, c, Options{Topics: 2, Weighting: Counts})
	_, got := dense(c, m)
	if floats.Distance(got.RawMatrix().Data, []float64{
		3.87984945, 4.88881384, -0.02775031,
		4.06494177, 5.15499306, 1.02638258,
		-0.10637593, 0.08440687, 6.99736467,
		-0.07598281, 0.06029062, 4.99811762,
	}, math.Inf(1)) > 5e-9 {
		t.Errorf("rank two:\n%v", mat.Formatted(got))
	}
	if got := m.Reconstruct([]int{0, 2}, []int32{3, 0}); !floats.EqualApprox(got, []float64{4.92213481, 3.85209914}, 1e-8) {
		t.Errorf("two words in two documents: %v", got)
	}
}

func TestLSAAgreesWithTheDenseSVD(t *testing.T) {
	// Documents that are one word of their own repeat the largest singular value eleven times.
	repeated := planted(3, slices.Repeat([]float64{0.2}, 8), 200, 20)
	for range 11 {
		repeated.Tokens = append(repeated.Tokens, int32(repeated.Words))
		repeated.Starts = append(repeated.Starts, len(repeated.Tokens))
		repeated.Words++
	}
	for name, c := range map[string]*corpus.Corpus{
		"more words":      planted(1, slices.Repeat([]float64{0.2}, 10), 150, 40),
		"more documents":  planted(2, slices.Repeat([]float64{0.2}, 5), 300, 40),
		"repeated values": repeated,
	} {
		const topics = 14
		m := variant{Method: latentSemantics}.mustFit(t, c, Options{Topics: topics})
		x, fitted := dense(c, m)
		var svd mat.SVD
		var u, projected, want mat.Dense
		svd.Factorize(x, mat.SVDThinU)
		svd.UTo(&u)
		leading := u.Slice(0, c.Words, 0, topics)
		projected.Mul(leading.T(), x)
		want.Mul(leading, &projected)
		if !floats.EqualApprox(m.SingularValues, svd.Values(nil)[:topics], 1e-9) || !mat.EqualApprox(fitted, &want, 1e-5) {
			t.Errorf("%s: got %v, want %v and their vectors", name, m.SingularValues, svd.Values(nil)[:topics])
		}
		for k := range topics {
			if loadings := mat.Col(nil, k, m.TopicWord); floats.Max(loadings) < -floats.Min(loadings) {
				t.Errorf("%s: topic %d's largest loading is negative", name, k)
			}
		}
	}
}

func TestSparseObjectivesEqualTheDenseFormulas(t *testing.T) {
	c := planted(4, []float64{0.4, 0.3, 0.2}, 70, 30)
	eachMethod(t, func(t *testing.T, v variant) {
		if v.Priors {
			return
		}
		m := v.mustFit(t, c, Options{Topics: 5, Iterations: 15})
		x, fitted := dense(c, m)
		formulas := map[Objective]float64{}
		for i, value := range x.RawMatrix().Data {
			fit := fitted.RawMatrix().Data[i]
			formulas[SquaredLoss] += (value - fit) * (value - fit) / 2
			formulas[Divergence] += fit - value
			if value > 0 {
				formulas[Divergence] += value * math.Log(value/fit)
				formulas[LogLikelihood] += value * math.Log(fit/float64(c.Length(i%c.Documents())))
			}
		}
		if want := formulas[v.Objective]; math.Abs(m.Objective/want-1) > 1e-9 {
			t.Errorf("objective %v, want %v", m.Objective, want)
		}
		if want := math.Sqrt(2*formulas[SquaredLoss]) / mat.Norm(x, 2); m.RelativeResidual != nil && math.Abs(*m.RelativeResidual-want) > 1e-9 {
			t.Errorf("relative residual %v, want %v", *m.RelativeResidual, want)
		}
	})
}

func TestNMFRecoversAnExactProduct(t *testing.T) {
	c := withCounts([]int{4, 2, 1, 0, 0}, []int{0, 0, 1, 3, 1}, []int{4, 2, 3, 6, 2}, []int{8, 4, 3, 3, 1})
	for _, v := range []variant{{squaredNMF, false}, {squaredNMF, true}, {divergenceNMF, false}} {
		m := v.mustFit(t, c, Options{Topics: 2, Weighting: Counts, Iterations: 3000, Tolerance: new(0.0)})
		x, _ := dense(c, m)
		quantities := m.Quantities(c)
		w, h := quantities[0].Values, quantities[1].Values
		var product mat.Dense
		product.Mul(w, h.T())
		if !mat.EqualApprox(&product, x, 0.01) || math.Abs(mat.Norm(w.ColView(1), 2)-1) > 1e-12 {
			t.Errorf("%s: W =\n%v\nWH =\n%v", v.Name, mat.Formatted(w), mat.Formatted(&product))
		}
	}
}
