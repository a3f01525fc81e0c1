package modeling

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/modeling/corpus"
)

// checkRows asks for finite numbers and, unless they are signed, for distributions.
func checkRows(t *testing.T, m mat.Matrix, signed bool) {
	t.Helper()
	rows, _ := m.Dims()
	for r := range rows {
		row := mat.Row(nil, r, m)
		sum := floats.Sum(row)
		if math.IsNaN(sum) || math.IsInf(sum, 0) || !signed && (math.Abs(sum-1) > 1e-6 || floats.Min(row) < 0) {
			t.Fatalf("row %d is %v", r, row)
		}
	}
}

// checkModel holds a model to everything that its type promises.
func checkModel(t *testing.T, v variant, c *corpus.Corpus, m *Model) {
	t.Helper()
	topics := m.Options.Topics
	words, wordColumns := m.TopicWord.Dims()
	documents, documentColumns := m.DocTopic.Dims()
	if words != c.Words || documents != c.Documents() || wordColumns != topics || documentColumns != topics || m.Topics() != topics {
		t.Fatalf("φ is %d×%d and θ %d×%d, with %d shares", words, wordColumns, documents, documentColumns, m.Topics())
	}
	checkRows(t, m.TopicWord.T(), m.Signed)
	checkRows(t, m.DocTopic, m.Signed)
	checkRows(t, mat.NewDense(1, topics, m.Shares), m.Signed)
	others := slices.Concat([]float64{m.Objective}, m.Alpha, m.Beta, m.DocumentMass, m.Reconstruct([]int{0}, nil))
	if m.RelativeResidual != nil {
		others = append(others, *m.RelativeResidual)
	}
	checkRows(t, mat.NewDense(1, len(others), others), true)
	for k := 1; k < topics; k++ {
		if m.Shares[k] > m.Shares[k-1] {
			t.Errorf("shares are out of order: %v", m.Shares)
		}
	}
	if m.Method != v.Name || v.Priors != (len(m.Alpha) == topics) || (m.Options.Weighting == TFIDF) != (m.IDF != nil) {
		t.Errorf("method %q, α %v, IDF %v", m.Method, m.Alpha, m.IDF)
	}
	if m.TokenTopics == nil { // A sampler's curve wanders.
		checkMonotone(t, v.Objective, m.Curve)
	}
	for _, q := range m.Quantities(c) {
		rows, columns := q.Values.Dims()
		if rows != map[Axis]int{ByWord: words, ByDocument: documents, ByTopic: topics}[q.Rows] ||
			columns != map[bool]int{true: topics, false: 1}[q.PerTopic] {
			t.Errorf("%s is %d×%d", q.Name, rows, columns)
		}
		checkRows(t, q.Values, true)
	}
	placed, err := m.Infer(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	checkRows(t, placed, m.Signed)
}

func checkMonotone(t *testing.T, objective Objective, curve []Point) {
	t.Helper()
	for i := 1; i < len(curve); i++ {
		gain := curve[i].Objective - curve[i-1].Objective
		if objective == SquaredLoss || objective == Divergence {
			gain = -gain
		}
		if gain < -1e-9*(1+math.Abs(curve[i].Objective)) {
			t.Fatalf("the objective worsens from %v to %v", curve[i-1], curve[i])
		}
	}
}

func TestEveryMethodKeepsTheContract(t *testing.T) {
	c := planted(5, []float64{0.5, 0.3, 0.3, 0.2}, 120, 40)
	eachMethod(t, func(t *testing.T, v variant) {
		for _, weighting := range v.Weightings {
			m := v.mustFit(t, c, Options{Topics: 7, Seed: 1, Weighting: weighting, Iterations: 40, Tolerance: new(0.0)})
			checkModel(t, v, c, m)
			if last := m.Curve[len(m.Curve)-1]; m.Iterations != 40 || m.Converged || last != (Point{40, m.Objective}) {
				t.Errorf("a tolerance of 0 ran %d iterations, to %v", m.Iterations, last)
			}
		}
		if len(v.mustFit(t, c, Options{Topics: 2, Iterations: 1}).Quantities(c)) == 0 {
			t.Error("the method has no tables of its own")
		}
	})
}

func TestAwkwardCorporaGiveAModelOrAReason(t *testing.T) {
	corpora := []*corpus.Corpus{
		corpus.New(5, [][]int32{{0, 1, 2, 3, 4, 0, 0, 1}}),
		corpus.New(1, [][]int32{{0}}),
		corpus.New(1, [][]int32{{0, 0}, {}, {0}}),
		corpus.New(9, [][]int32{{}, {1, 2, 3}, {}, {3, 4, 7}, {}}),
		corpus.New(6, slices.Repeat([][]int32{{0, 1, 2}, {3, 4, 5}}, 4)),
		corpus.New(4, [][]int32{{0}, {0, 1, 2}, {0, 3}}),
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 25 {
		words, documents := 1+random.IntN(12), make([][]int32, 1+random.IntN(10))
		for d := range documents {
			for range random.IntN(8) {
				documents[d] = append(documents[d], random.Int32N(int32(words)))
			}
		}
		corpora = append(corpora, corpus.New(words, documents))
	}
	eachMethod(t, func(t *testing.T, v variant) {
		for i, c := range corpora {
			for _, topics := range []int{1, 2, 5} {
				o := Options{Topics: topics, Iterations: 30, Weighting: v.Weightings[(i+topics)%len(v.Weightings)], Multiplicative: v.multiplicative}
				if v.Priors && i%3 > 0 {
					o.Alpha, o.Beta = []float64{[]float64{minPrior, maxPrior}[i%2]}, []float64{[]float64{minPrior, maxPrior}[i%3-1]}
				}
				m, err := v.Fit(t.Context(), c, o, nil)
				if err == nil {
					checkModel(t, v, c, m)
				} else if _, rank := errors.AsType[*RankError](err); !rank && v.CheckCorpus(c, o) == nil {
					t.Errorf("corpus %d with %d topics: %v", i, topics, err)
				}
			}
		}
		v.mustFit(t, corpora[0], Options{Topics: 1, Weighting: Counts})
	})
}

func TestResultsDoNotDependOnThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	c := planted(6, slices.Repeat([]float64{0.3}, 12), 700, 50)
	eachMethod(t, func(t *testing.T, v variant) {
		o := Options{Topics: 5, Seed: 3, Iterations: 10, Threads: 1}
		one := v.mustFit(t, c, o)
		o.Threads = 3
		three := v.mustFit(t, c, o)
		onePlaced, _ := one.Infer(t.Context(), c)
		threePlaced, _ := three.Infer(t.Context(), c)
		three.Options.Threads = 1
		if !reflect.DeepEqual(one, three) || !mat.Equal(onePlaced, threePlaced) {
			t.Error("one thread and three give different results")
		}
	})
}

func TestProgressIsReportedAndCancellationAnswered(t *testing.T) {
	c := planted(7, []float64{0.3, 0.3}, 50, 30)
	eachMethod(t, func(t *testing.T, v variant) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var last Progress
		m, err := v.Fit(ctx, c, Options{Topics: 2, Iterations: 100_000, Tolerance: new(0.0)}, func(p Progress) {
			if last = p; p.Iteration >= 3 {
				cancel()
			}
		})
		if m != nil || !errors.Is(err, context.Canceled) || last.Iterations != 100_000 || last.Iteration > 1000 {
			t.Errorf("got %v after iteration %d of %d", err, last.Iteration, last.Iterations)
		}
		if _, err := v.mustFit(t, c, Options{Topics: 2, Iterations: 2}).Infer(ctx, c); !errors.Is(err, context.Canceled) {
			t.Errorf("Infer got %v", err)
		}
	})
}

// countdown is a context that is cancelled once it has been asked often enough.
type countdown struct {
	context.Context
	left *int
}

func (c countdown) Err() error {
	if *c.left--; *c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellationAtAnyMomentIsClean(t *testing.T) {
	c := planted(8, []float64{0.3, 0.3}, 6, 10)
	eachMethod(t, func(t *testing.T, v variant) {
		o := v.withDefaults(Options{Topics: 2, Iterations: 2, Threads: 1, Multiplicative: v.multiplicative})
		for moment := 0; ; moment += 1 + moment/50 {
			left := moment
			m, err := v.engine.fit(countdown{t.Context(), &left}, c, o, func(Progress) {})
			if err == nil {
				checkRows(t, m.DocTopic, m.Signed)
				return
			}
			if !errors.Is(err, context.Canceled) {
				t.Fatalf("cancelled at moment %d: %v", moment, err)
			}
		}
	})
}

func TestEstimatesGrowWithTheWork(t *testing.T) {
	eachMethod(t, func(t *testing.T, v variant) {
		small := v.Estimate(1000, 8000, 150_000, Options{Topics: 15})
		large := v.Estimate(100_000, 100_000, 15_000_000, Options{Topics: 100})
		if small.Seconds <= 0 || small.Bytes <= 0 || large.Seconds < 50*small.Seconds || large.Bytes < 20*small.Bytes {
			t.Errorf("one novel costs %+v, and a hundred %+v", small, large)
		}
	})
}

func TestOnlyProbabilisticMethodsUseTheSeed(t *testing.T) {
	c := planted(9, []float64{0.3, 0.3}, 40, 30)
	eachMethod(t, func(t *testing.T, v variant) {
		first, second := v.mustFit(t, c, Options{Topics: 3, Seed: 1, Iterations: 5}), v.mustFit(t, c, Options{Topics: 3, Seed: 2, Iterations: 5})
		if same, factorises := mat.Equal(first.TopicWord, second.TopicWord), first.RelativeResidual != nil; same != factorises {
			t.Errorf("two seeds give the same topics: %t", same)
		}
	})
}
