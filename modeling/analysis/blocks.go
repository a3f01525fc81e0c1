package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// ampleArrangements lets a permutation test reach 0.02 even where each
// arrangement has a mirror image.
const ampleArrangements = 100

// design is how groups of chapters are cut into the blocks that are shuffled.
type design struct {
	// blocks holds rows, the first group's blocks first, and sizes counts each group's.
	blocks      [][]int
	sizes       []int
	wholeBooks  bool
	correlation float64
	// inflation is, for each group and measure, how far the blocks understate the variance of its mean.
	inflation [][]float64
}

// design cuts the groups into blocks long enough to be nearly independent. Chapters of
// one book share an author and a story, so whole books are the blocks wherever every
// group has several. Otherwise blocks have √n chapters, or fewer where that leaves too
// few arrangements and the correlation allows.
func (c chapters) design(groups [][]int) design {
	byBook, rows := make([][][]int, len(groups)), 0
	for g, group := range groups {
		byBook[g] = c.byBook(group)
		rows += len(group)
	}
	memories, correlation := c.memories(slices.Concat(byBook...))
	d := design{wholeBooks: c.severalBooksEach(byBook), correlation: correlation}
	if d.wholeBooks {
		d.cut(byBook, 2*rows)
		return d
	}
	shortest := max(1, int(math.Ceil(12*d.correlation)))
	size := int(math.Round(math.Sqrt(float64(rows))))
	d.cut(byBook, size)
	for size > shortest && !ample(d.sizes) {
		size--
		d.cut(byBook, size)
	}
	d.inflation = c.inflation(d, groups, memories)
	return d
}

// ample reports whether few deals leave any one group together. Those that do repeat
// that group's real differences, and would hide smaller ones elsewhere.
func ample(sizes []int) bool {
	blocks, smallest, groups := len(ownDeal(sizes)), slices.Min(sizes), float64(len(sizes))
	return arrangements([]int{smallest, blocks - smallest}) >= ampleArrangements*groups*groups/4
}

// byBook parts a group's rows by their books.
func (c chapters) byBook(group []int) [][]int {
	var parts [][]int
	places := map[int]int{}
	for _, row := range group {
		place, seen := places[c.books[row]]
		if !seen {
			place, places[c.books[row]] = len(parts), len(parts)
			parts = append(parts, nil)
		}
		parts[place] = append(parts[place], row)
	}
	return parts
}

// severalBooksEach reports whether every group has two or more books, and none is in two groups.
func (c chapters) severalBooksEach(byBook [][][]int) bool {
	seen := map[int]bool{}
	for _, parts := range byBook {
		if len(parts) < 2 {
			return false
		}
		for _, rows := range parts {
			if seen[c.books[rows[0]]] {
				return false
			}
			seen[c.books[rows[0]]] = true
		}
	}
	return true
}

// cut cuts each group's part of each book evenly into blocks of about size rows.
func (d *design) cut(byBook [][][]int, size int) {
	d.blocks, d.sizes = nil, make([]int, len(byBook))
	for g, parts := range byBook {
		for _, rows := range parts {
			n := max(1, (len(rows)+size/2)/size)
			for i := range n {
				d.blocks = append(d.blocks, rows[i*len(rows)/n:(i+1)*len(rows)/n])
			}
			d.sizes[g] += n
		}
	}
}

// meanOf returns the measures of some rows, weighted by their lengths, and their whole length.
func (c chapters) meanOf(rows []int) (mean []float64, length float64) {
	mean = make([]float64, c.measures())
	for _, row := range rows {
		floats.AddScaled(mean, c.lengths[row], c.values.RawRowView(row))
		length += c.lengths[row]
	}
	divide(mean, length)
	return mean, length
}
