package analysis

import (
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat/combin"
)

// mostArrangements are tried; where there are more, so many are drawn at random.
const mostArrangements = 5000

// arrangements counts the ways to deal blocks into groups of the given sizes.
func arrangements(sizes []int) float64 {
	ways, dealt := 1.0, 0
	for _, size := range sizes {
		dealt += size
		ways *= math.Round(combin.GeneralizedBinomial(float64(dealt), float64(size)))
	}
	return ways
}

// leastP is the smallest P that groups of so many blocks can give. Groups of one
// size can change places and leave every difference as large, so those deals tie.
func leastP(sizes []int) float64 {
	ties, alike := 1.0, map[int]float64{}
	for _, size := range sizes {
		alike[size]++
		ties *= alike[size]
	}
	return max(1.0/mostArrangements, ties/arrangements(sizes))
}

// ownDeal gives each block the group that it is really in.
func ownDeal(sizes []int) []int {
	var deal []int
	for group, size := range sizes {
		deal = append(deal, slices.Repeat([]int{group}, size)...)
	}
	return deal
}

// deals yields the ways to give each block a group, the real one first: all of
// them, or a fixed random sample where they are too many. It reuses one slice.
func deals(sizes []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		deal := ownDeal(sizes)
		if arrangements(sizes) <= mostArrangements {
			for yield(deal) && nextDeal(deal) {
				continue
			}
			return
		}
		random := rand.New(rand.NewPCG(1, 0))
		for range mostArrangements {
			if !yield(deal) {
				return
			}
			random.Shuffle(len(deal), func(i, j int) { deal[i], deal[j] = deal[j], deal[i] })
		}
	}
}

// nextDeal steps to the next deal in dictionary order, and reports whether there was one.
func nextDeal(deal []int) bool {
	i := len(deal) - 2
	for i >= 0 && deal[i] >= deal[i+1] {
		i--
	}
	if i < 0 {
		return false
	}
	j := len(deal) - 1
	for deal[j] <= deal[i] {
		j--
	}
	deal[i], deal[j] = deal[j], deal[i]
	slices.Reverse(deal[i+1:])
	return true
}
