package topics

import (
	"time"

	"github.com/wenmai/wenmai/app/internal/memory"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/modeling"
)

// Estimate returns the cost of Fit, or the error for settings that make no sense.
func Estimate(p *prepare.Prepared, s Settings) (memory.Cost, error) {
	method, options, err := s.Resolve(p)
	if err != nil {
		return memory.Cost{}, err
	}
	return estimate(p, method, options), nil
}

func estimate(p *prepare.Prepared, method modeling.Method, o modeling.Options) memory.Cost {
	// Ranking and measuring pass over φ four times, and a run keeps its passages' topics.
	const secondsPerWeight, bytesPerShare = 50e-9, 8
	// However short the fit, it passes over the text a few times and leaves some garbage.
	const secondsPerToken, garbageBytes = 150e-9, 16 << 20
	fit := method.Estimate(p.Corpus.Documents(), p.Corpus.Words, len(p.Corpus.Tokens), o)
	seconds := fit.Seconds + secondsPerWeight*float64(p.Corpus.Words)*float64(o.Topics) + secondsPerToken*float64(len(p.Corpus.Tokens))
	return memory.Cost{
		Time:  time.Duration(seconds * float64(time.Second)),
		Bytes: fit.Bytes + garbageBytes + bytesPerShare*int64(len(p.Passages)+len(p.Chapters))*int64(o.Topics),
	}
}

// ModelBytes returns the size of a fitted model: φ, θ and each token's topic.
func ModelBytes(p *prepare.Prepared, topics int) int64 {
	return 8*int64(topics)*int64(p.Corpus.Words+p.Corpus.Documents()) + 2*int64(len(p.Corpus.Tokens))
}
