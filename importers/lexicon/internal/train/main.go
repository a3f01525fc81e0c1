// Command train fits the models that tell people and places from ordinary
// words, from the features in its data folder. See the README there.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/wenmai/wenmai/importers/lexicon/internal/trees"
)

func main() {
	data := flag.String("data", "data", "the folder of the features")
	models := flag.String("model", "", "the folder to write the models to")
	check := flag.String("check", "", "a model to judge on the books left out of each of three fits, in place of writing any")
	flag.Parse()
	for name, settings := range trees.Sizes {
		if *check != "" && *check != name {
			continue
		}
		table, err := trees.ReadTable(filepath.Join(*data, name+".tsv.gz"))
		if err != nil {
			log.Fatal(err)
		}
		if *check != "" {
			crossValidate(table, settings)
			continue
		}
		model := trees.Fit(table.Features, table.Examples, settings)
		if err := os.WriteFile(filepath.Join(*models, name+".trees"), []byte(model.String()), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}

// crossValidate prints each mistake on a book that the model was not fitted to, and then the totals.
func crossValidate(table trees.Table, settings trees.Settings) {
	const folds = 3
	var books []string
	for _, e := range table.Examples {
		books = append(books, e.Book)
	}
	books = slices.Compact(books)
	var confusion [3][3]float64
	for fold := range folds {
		isLeftOut := func(e trees.Example) bool { return slices.Index(books, e.Book)%folds == fold }
		model := trees.Fit(table.Features, slices.DeleteFunc(slices.Clone(table.Examples), isLeftOut), settings)
		for _, e := range table.Examples {
			if !isLeftOut(e) {
				continue
			}
			chances := model.Judge(e.Row)
			confusion[e.Label][chances.Verdict()] += e.Weight
			if chances.Verdict() != e.Label {
				fmt.Printf("%s\t%s\t%d\t%d\t%.2f\t%g\n", e.Book, e.Word, e.Label, chances.Verdict(), chances[e.Label], e.Weight)
			}
		}
	}
	for label, name := range []string{"ordinary", "person", "place"} {
		right, row := confusion[label][label], confusion[label]
		judged := confusion[0][label] + confusion[1][label] + confusion[2][label]
		fmt.Printf("%s: precision %.3f, recall %.3f\n", name, right/judged, right/(row[0]+row[1]+row[2]))
	}
}
