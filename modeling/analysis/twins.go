package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Twins lists, for each topic, the others that have nearly the same words, the nearest
// first. A cosine of FoundAgain is not enough: two topics that are both led by the
// hero's name have that. The roots of their weights, in which the lesser words count too, must also agree.
func Twins(profiles []Profile) [][]int {
	const leastOfRoots = 0.6
	roots := make([]Profile, len(profiles))
	for k, p := range profiles {
		roots[k] = Profile{p.Words, slices.Clone(p.Weights)}
		signedRoots(roots[k].Weights)
		divide(roots[k].Weights, floats.Norm(roots[k].Weights, 2))
	}
	twins := make([][]int, len(profiles))
	for k, cosines := range Cosines(profiles, profiles) {
		for _, twin := range Best(len(cosines), len(cosines), func(other int) float64 {
			if other == k || cosines[other] < FoundAgain || Cosines(roots[k:k+1], roots[other:other+1])[0][0] < leastOfRoots {
				return math.NaN()
			}
			return cosines[other]
		}) {
			twins[k] = append(twins[k], twin.Index)
		}
	}
	return twins
}
