// Train fits the weights of the evidence for a speaker to novels whose
// quotations are labelled, and scores them. docs/speech.md says how to run it.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/speech/internal/chain"
	"github.com/wenmai/wenmai/app/internal/speech/internal/scene"
)

func main() {
	out := flag.String("out", "", "the table of weights to write")
	held := flag.String("hold", "", "the novels, between commas, that are scored but not learnt from")
	share := flag.Float64("share", 1, "the share of each novel's labels, from the first, that is learnt from; the rest are scored apart")
	cache := flag.String("cache", "", "a folder that keeps the prepared novels between runs")
	flag.Parse()
	err := train(flag.Args(), strings.Split(*held, ","), *share, *cache, *out)
	if err != nil {
		log.Fatal(err)
	}
}

func train(folders, held []string, share float64, cache, out string) error {
	var learnt, unseen []*novel
	var scenes [][]*scene.Scene
	for _, folder := range folders {
		n, err := readNovel(context.Background(), folder, cache)
		if err != nil {
			return err
		}
		scenes = append(scenes, n.scenes)
		if slices.Contains(held, n.title) {
			unseen = append(unseen, n)
			continue
		}
		first, rest := n.split(share)
		learnt = append(learnt, first)
		if share < 1 {
			unseen = append(unseen, rest)
		}
	}
	model := scene.Model{First: learn(learnt)}
	for _, own := range scenes {
		err := scene.Guess(context.Background(), own, func(*scene.Scene) chain.Weights { return model.First })
		if err != nil {
			return err
		}
	}
	model.Second = learn(learnt)
	report("learnt from", learnt, model.Second)
	report("held out", unseen, model.Second)
	return os.WriteFile(out, []byte(model.String()), 0o644)
}

func learn(novels []*novel) chain.Weights {
	var examples []chain.Example
	for _, n := range novels {
		examples = append(examples, n.examples()...)
	}
	return chain.Learn(examples, len(scene.Kinds), len(scene.Features))
}

func report(title string, novels []*novel, w chain.Weights) {
	var total tally
	for _, n := range novels {
		var own tally
		n.score(w, &own, &total)
		fmt.Printf("%-30s %s\n", n.title, own)
	}
	fmt.Printf("%-30s %s\n\n", "all "+title, total)
}

// tally counts labelled quotations.
type tally struct{ all, found, answered, right, explicit, explicitRight int }

func (t tally) String() string {
	ratio := func(a, b int) float64 { return float64(a) / float64(max(1, b)) }
	return fmt.Sprintf("%5d quotations, detected %.3f, accuracy %.3f, precision %.3f, explicit %.3f",
		t.all, ratio(t.found, t.all), ratio(t.right, t.all), ratio(t.right, t.answered), ratio(t.explicitRight, t.explicit))
}

func (n *novel) score(w chain.Weights, tallies ...*tally) {
	answers := make([][]scene.Answer, len(n.scenes))
	for c, s := range n.scenes {
		answers[c] = s.Decide(w)
	}
	for _, l := range n.labels {
		speaker := scene.Nobody
		if l.found {
			speaker = answers[l.chapter][l.turn].Speaker
		}
		right := n.meant[speaker] == l.speaker
		for _, t := range tallies {
			t.all++
			t.found += count(l.found)
			t.answered += count(speaker != scene.Nobody)
			t.right += count(right)
			t.explicit += count(l.explicit)
			t.explicitRight += count(l.explicit && right)
		}
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
