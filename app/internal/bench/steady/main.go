// Command steady measures whether topics hold still: how well the consensus
// agrees between seeds, what it costs in quality, and what it makes of shuffled
// text. It prints Markdown tables. Run it through `make bench-steady`.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"path/filepath"
	"strings"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/importers"
)

var (
	measure = flag.String("measure", "seeds", "the `table` to print: seeds, shuffled, choice or short for each novel; guide for one; across for all together")
	seeds   = flag.Int("seeds", 4, "use the seeds from 1 to `N`")
	number  = flag.Int("topics", 0, "the number of topics; 0 suits it to the text")
	guide   = flag.String("guide", "病 药 医 脉 大夫 太医 郎中 瘟疫", "the guide's `words`")
)

// table has a row for each novel, or for all of them together.
type table struct {
	header   string
	together bool
	row      func(ctx context.Context, s subject) (string, error)
}

var tables = map[string]table{
	"seeds":    {header: "K | Chains | Weak topics | Matched, words shared (one chain) | After a stop word | Perplexity | Coherence | Diversity", row: seedsRow},
	"shuffled": {header: "Topics | Highest support | Not weak | Well supported | Stable", row: shuffledRow},
	"choice":   {header: "Recommended K by seed | Gain over no topics | Shuffled | Its gain", row: choiceRow},
	"short":    {header: "Mean support: defaults | Passages of 150 words | 400 | 600 | Filler kept | Rare words kept", row: shortRow},
	"guide":    {header: "Share and heaviest words by seed", row: guideRow},
	"across":   {header: "Words kept | Topics with 85% in one book, by seed | Without thinning", together: true, row: acrossRow},
}

// subject is some books, prepared at the defaults.
type subject struct {
	*prepare.Prepared
	preparer *prepare.Preparer
}

func main() {
	log.SetFlags(0)
	flag.Parse()
	if err := run(context.Background(), flag.Args()); err != nil {
		log.Fatal("steady: ", err)
	}
}

func run(ctx context.Context, paths []string) error {
	t, known := tables[*measure]
	if !known || len(paths) == 0 || *seeds < 1 {
		return errors.New("give the novels' files as arguments; -help lists the measures")
	}
	groups := [][]string{paths}
	if !t.together {
		groups = nil
		for _, path := range paths {
			groups = append(groups, []string{path})
		}
	}
	fmt.Printf("| Text | %s |\n|%s\n", t.header, strings.Repeat(" --- |", strings.Count(t.header, "|")+2))
	var preparer prepare.Preparer
	for _, group := range groups {
		s, err := read(ctx, &preparer, group)
		if err != nil {
			return err
		}
		row, err := t.row(ctx, s)
		if err != nil {
			return fmt.Errorf("%s: %w", group[0], err)
		}
		var names []string
		for _, path := range group {
			names = append(names, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
		}
		fmt.Printf("| %s | %s |\n", strings.Join(names, ", "), row)
	}
	return nil
}

func read(ctx context.Context, preparer *prepare.Preparer, paths []string) (subject, error) {
	var books []*importers.Book
	for _, path := range paths {
		data, err := importers.Load(path)
		if err != nil {
			return subject{}, err
		}
		book, err := importers.Read(ctx, path, data, importers.Options{})
		if err != nil {
			return subject{}, err
		}
		books = append(books, book)
	}
	p, err := preparer.Prepare(ctx, books, prepare.Settings{}, nil)
	return subject{p, preparer}, err
}
