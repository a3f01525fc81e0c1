package parallel

// Blocks cuts a range of rows: block b runs from Blocks[b] up to Blocks[b+1].
type Blocks []int

func (b Blocks) count() int { return len(b) - 1 }

// Even cuts n rows into blocks of the given size.
func Even(n, size int) Blocks {
	blocks := Blocks{0}
	for from := 0; from < n; from += size {
		blocks = append(blocks, min(from+size, n))
	}
	return blocks
}

// BySize cuts the rows of a sparse matrix, given by their starts, into blocks
// of about the given number of entries. A row itself counts for a few.
func BySize(starts []int, entries int) Blocks {
	const rowCost = 4
	blocks := Blocks{0}
	for from, to := 0, 1; to < len(starts); to++ {
		if starts[to]-starts[from]+rowCost*(to-from) >= entries || to == len(starts)-1 {
			blocks = append(blocks, to)
			from = to
		}
	}
	return blocks
}
