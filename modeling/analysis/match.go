package analysis

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/modeling"
)

// profileWords carry nearly all of a topic's length, and keep dozens of refits small.
const profileWords = 1000

// Profile is a topic cut down to its heaviest words and scaled to unit length.
type Profile struct {
	// Words are ids; a negative one stands for a word that matches nothing.
	Words   []int32
	Weights []float64
}

// Profiles returns a profile of each of a model's topics.
func Profiles(m *modeling.Model) []Profile {
	phi := m.TopicWord.RawMatrix()
	profiles := make([]Profile, m.Topics())
	for k := range profiles {
		p := &profiles[k]
		for _, word := range Best(phi.Rows, profileWords, func(w int) float64 {
			return ifPositive(math.Abs(phi.Data[w*phi.Stride+k]))
		}) {
			p.Words = append(p.Words, int32(word.Index))
			p.Weights = append(p.Weights, phi.Data[word.Index*phi.Stride+k])
		}
		divide(p.Weights, floats.Norm(p.Weights, 2))
	}
	return profiles
}

// Cosines returns the cosine of each profile of a with each of b. It is the
// absolute value, since a signed topic and its mirror image are one topic.
func Cosines(a, b []Profile) [][]float64 {
	cosines := make([][]float64, len(a))
	var dense []float64
	for i, p := range a {
		clear(dense)
		for at, w := range p.Words {
			if w >= 0 {
				dense = append(dense, make([]float64, max(0, int(w)+1-len(dense)))...)
				dense[w] = p.Weights[at]
			}
		}
		cosines[i] = make([]float64, len(b))
		for j, q := range b {
			dot := 0.0
			for at, w := range q.Words {
				if w >= 0 && int(w) < len(dense) {
					dot += dense[w] * q.Weights[at]
				}
			}
			cosines[i][j] = min(math.Abs(dot), 1)
		}
	}
	return cosines
}

// Match pairs the topics of a and b one to one so that their cosines sum to the
// most. It returns each of a's partner and their cosine; where b has fewer
// topics, those left over get the index −1.
func Match(a, b []Profile) []Scored {
	cosines := Cosines(a, b)
	partners := assign(len(a), max(len(a), len(b)), func(i, j int) float64 {
		if j >= len(b) {
			return 0
		}
		return -cosines[i][j]
	})
	matches := make([]Scored, len(a))
	for i, j := range partners {
		matches[i] = Scored{Index: -1}
		if j < len(b) {
			matches[i] = Scored{j, cosines[i][j]}
		}
	}
	return matches
}

// assign gives each row a column of its own at the least total cost, by the
// Hungarian method with shortest augmenting paths. It needs rows ≤ columns.
func assign(rows, columns int, cost func(row, column int) float64) []int {
	a := assignment{
		cost: cost, rowPrice: make([]float64, rows), columnPrice: make([]float64, columns+1),
		owner: slices.Repeat([]int{unassigned}, columns+1), cameFrom: make([]int, columns+1),
	}
	for row := range rows {
		a.place(row)
	}
	partners := make([]int, rows)
	for column, row := range a.owner[:columns] {
		if row != unassigned {
			partners[row] = column
		}
	}
	return partners
}

const unassigned = -1

// assignment is the Hungarian method's state. A spare last column holds the row that is being placed.
type assignment struct {
	cost                  func(row, column int) float64
	rowPrice, columnPrice []float64
	owner, cameFrom       []int
}

// place finds the cheapest path from a row to a free column, and moves each row on it along.
func (a assignment) place(row int) {
	spare := len(a.owner) - 1
	slack, visited := make([]float64, spare+1), make([]bool, spare+1)
	floats.AddConst(math.Inf(1), slack)
	a.owner[spare] = row
	at := spare
	for a.owner[at] != unassigned {
		visited[at] = true
		next := a.nearest(at, slack, visited)
		step := slack[next]
		for column, seen := range visited {
			if seen {
				a.rowPrice[a.owner[column]] += step
				a.columnPrice[column] -= step
			} else {
				slack[column] -= step
			}
		}
		at = next
	}
	for ; at != spare; at = a.cameFrom[at] {
		a.owner[at] = a.owner[a.cameFrom[at]]
	}
}

// nearest lowers the slack of the columns that are cheaper by way of from, and returns the unvisited one with the least.
func (a assignment) nearest(from int, slack []float64, visited []bool) int {
	row, next := a.owner[from], unassigned
	for column := range len(a.owner) - 1 {
		if visited[column] {
			continue
		}
		reduced := a.cost(row, column) - a.rowPrice[row] - a.columnPrice[column]
		if reduced < slack[column] {
			slack[column], a.cameFrom[column] = reduced, from
		}
		if next == unassigned || slack[column] < slack[next] {
			next = column
		}
	}
	return next
}
