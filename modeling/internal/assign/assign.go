// Package assign solves the assignment problem.
package assign

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Cheapest gives each row a column of its own at the least total cost, by the
// Hungarian method with shortest augmenting paths. It needs rows ≤ columns.
func Cheapest(rows, columns int, cost func(row, column int) float64) []int {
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
