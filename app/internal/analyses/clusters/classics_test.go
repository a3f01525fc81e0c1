package clusters

import (
	"testing"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// adjustedRand is Hubert and Arabie's index: 1 for the same partition, 0 for chance.
func adjustedRand(a, b []int) float64 {
	var both, inA, inB, pairs float64
	for i := range a {
		for j := range i {
			pairs++
			if a[i] == a[j] {
				inA++
			}
			if b[i] == b[j] {
				inB++
				if a[i] == a[j] {
					both++
				}
			}
		}
	}
	chance := inA * inB / pairs
	return (both - chance) / ((inA+inB)/2 - chance)
}

func TestClustersRecoverTheFourClassics(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads and fits four novels")
	}
	var preparer prepare.Preparer
	defer preparer.Close()
	p := testkit.Succeed(preparer.Prepare(t.Context(), testkit.FourClassics(t), prepare.Settings{}, nil))(t)
	r := fixture.Fitted(t, p, topics.Settings{Iterations: 200, AcrossBooks: topics.Off})
	var books []int
	for _, chapter := range p.Chapters {
		books = append(books, chapter.Book)
	}
	kin := testkit.Succeed(Cluster(t.Context(), r, r.Prepared.Overview(text.AllBooks)))(t)
	index := adjustedRand(kin.Clusters(4), books)
	t.Logf("adjusted Rand index with %d topics: %.3f; of the natural cut %.3f, and of communities %.3f",
		r.Topics(), index, adjustedRand(kin.Clusters(0), books), adjustedRand(kin.Communities, books))
	if index < 0.9 {
		t.Error("want at least 0.9")
	}
}
