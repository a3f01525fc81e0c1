package network

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets/chart"
)

func novel(t testing.TB, name string) study.Study {
	t.Helper()
	if testing.Short() {
		t.Skip("it prepares a long novel")
	}
	path := testkit.Shared(t, "corpus/novels/"+name+".txt")
	book := testkit.Succeed(importers.Read(t.Context(), path, testkit.Succeed(os.ReadFile(path))(t), importers.Options{}))(t)
	return study.Study{Prepared: fixture.Prepared(t, prepare.Settings{}, book), Locale: locale.Chinese}
}

func nodeOf(t *testing.T, v View, name string) int {
	t.Helper()
	node := slices.Index(v.People, testkit.Succeed(v.PersonNamed(name))(t))
	if node < 0 {
		t.Fatalf("%s is not in the network", name)
	}
	return node
}

func TestBaoyusStrongestTies(t *testing.T) {
	v := found(t, novel(t, "hongloumeng"), Request{})
	var closest []int
	for _, tie := range v.Whole.Ties {
		if tie.A == nodeOf(t, v, "宝玉") {
			closest = append(closest, tie.B)
		}
	}
	for _, name := range []string{"黛玉", "袭人", "宝钗"} {
		if !slices.Contains(closest[:5], nodeOf(t, v, name)) {
			t.Errorf("%s is not among the five", name)
		}
	}
}

func TestTheThreeKingdomsAreThreeCommunities(t *testing.T) {
	v := found(t, novel(t, "sanguoyanyi"), Request{People: 50})
	camps := map[int]string{}
	for _, camp := range [][]string{{"刘备", "关羽", "张飞"}, {"曹操", "张辽", "夏侯惇"}, {"孙权", "周瑜", "鲁肃"}} {
		community := v.Communities[nodeOf(t, v, camp[0])]
		if other, taken := camps[community]; taken {
			t.Errorf("%s is with %s", camp[0], other)
		}
		camps[community] = camp[0]
		for _, name := range camp[1:] {
			if v.Communities[nodeOf(t, v, name)] != community {
				t.Errorf("%s is not with %s", name, camp[0])
			}
		}
	}
}

// networkXCheck prints the people and ties of a GEXF file, and how far its numbers lie from NetworkX's own.
const networkXCheck = `
import sys, networkx as nx
g: nx.Graph = nx.read_gexf(sys.argv[1])
own: dict = {"degree": g.degree(), "strength": g.degree(weight="weight"), "betweenness": nx.betweenness_centrality(g)}
print(len(g), g.number_of_edges(), max(abs(values[n] - g.nodes[n][name]) for name, values in own.items() for n in g))
`

func TestNetworkXOpensTheGEXFAndAgrees(t *testing.T) {
	const python = "/usr/bin/python3"
	if exec.Command(python, "-c", "import networkx").Run() != nil {
		t.Skip("this needs Debian's python3-networkx, which make test installs")
	}
	s := novel(t, "pride_and_prejudice")
	for _, r := range []Request{{}, {Least: 8, People: 40}, {Association: true}} {
		v, path := found(t, s, r), filepath.Join(t.TempDir(), "people.gexf")
		var written bytes.Buffer
		if err := errors.Join(v.Write(&written), os.WriteFile(path, written.Bytes(), 0o600)); err != nil {
			t.Fatal(err)
		}
		answer := testkit.Succeed(exec.Command(python, "-c", networkXCheck, path).Output())(t)
		var people, ties int
		var gap float64
		testkit.Succeed(fmt.Sscan(string(answer), &people, &ties, &gap))(t)
		if people != len(v.People) || ties != len(v.Whole.Ties) || gap > 1e-12 {
			t.Errorf("%+v: NetworkX finds %d people and %d ties, and differs by %v", r, people, ties, gap)
		}
	}
}

// serial makes a text of so many chapters, each of 30 lines that name three of so many people.
func serial(b *testing.B, chapters, people int) study.Study {
	random := rand.New(rand.NewPCG(1, 2))
	zipf := rand.NewZipf(random, 1.1, 5, uint64(people-1))
	book := &importers.Book{Title: "Serial"}
	var written strings.Builder
	for chapter := range chapters {
		start := written.Len()
		for range 30 {
			fmt.Fprintf(&written, "p%d met p%d and p%d %s\n", zipf.Uint64(), zipf.Uint64(), zipf.Uint64(), strings.Repeat("word ", 40))
		}
		book.Sections = append(book.Sections, importers.Section{Kind: importers.Chapter, Number: chapter + 1, Start: start, Body: start, End: written.Len()})
	}
	book.Text = written.String()
	names := present.Each(people, func(i int) prepare.Choice { return prepare.Choice{Action: prepare.IsName, Word: fmt.Sprint("p", i)} })
	return study.Study{Prepared: fixture.Prepared(b, prepare.Settings{Segmented: true, Choices: names}, book), Locale: locale.Chinese}
}

// BenchmarkNetwork goes from a prepared text to the painted diagram.
func BenchmarkNetwork(b *testing.B) {
	run := func(name string, prepared func(*testing.B) study.Study) {
		b.Run(name, func(b *testing.B) {
			s := prepared(b)
			for b.Loop() {
				result := testkit.Succeed(find(b.Context(), s, &Request{}, nil))(b)
				result.(View).Diagram().Chart.Layout(1000, 600, chart.Light()).Image(1)
			}
		})
	}
	run("hongloumeng", func(b *testing.B) study.Study { return novel(b, "hongloumeng") })
	run("300 chapters, 500 names", func(b *testing.B) study.Study { return serial(b, 300, 500) })
	run("3000 chapters, 5000 names", func(b *testing.B) study.Study { return serial(b, 3000, 5000) })
}
