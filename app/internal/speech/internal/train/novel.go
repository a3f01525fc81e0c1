package main

import (
	"bytes"
	"context"
	"encoding/gob"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/speech/internal/chain"
	"github.com/wenmai/wenmai/app/internal/speech/internal/scene"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
)

// novel is a folder with text.txt, people.tsv (a person a line, with their
// names) and quotations.tsv (speaker, kind, opening words).
type novel struct {
	title  string
	text   *text.Text
	scenes []*scene.Scene
	// meant is the labelled person that each of the cast stands for.
	meant map[int]string
	// taken also has those whose name is only a part of a labelled one, as Hatter is of The Hatter.
	taken  map[int]string
	labels []label
}

// label is a quotation's true speaker, with the turn that holds it if one was found.
type label struct {
	speaker, words  string
	explicit, found bool
	chapter, turn   int
}

var preparer prepare.Preparer

func readNovel(ctx context.Context, folder, cache string) (*novel, error) {
	n := &novel{title: filepath.Base(folder)}
	var err error
	n.text, err = prepared(ctx, folder, cache)
	if err != nil {
		return nil, err
	}
	n.scenes, err = scene.Read(ctx, n.text)
	if err != nil {
		return nil, err
	}
	people, err := readRows(filepath.Join(folder, "people.tsv"))
	if err != nil {
		return nil, err
	}
	n.matchPeople(people)
	quotations, err := readRows(filepath.Join(folder, "quotations.tsv"))
	n.matchQuotations(quotations)
	return n, err
}

func prepared(ctx context.Context, folder, cache string) (*text.Text, error) {
	kept := filepath.Join(cache, filepath.Base(folder)+".gob")
	data, err := os.ReadFile(kept)
	if cache != "" && err == nil {
		t := &text.Text{}
		return t, gob.NewDecoder(bytes.NewReader(data)).Decode(t)
	}
	path := filepath.Join(folder, "text.txt")
	data, err = os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	book, err := importers.Read(ctx, path, data, importers.Options{})
	if err != nil {
		return nil, err
	}
	p, err := preparer.Prepare(ctx, []*importers.Book{book}, prepare.Settings{}, nil)
	if err != nil {
		return nil, err
	}
	if cache == "" {
		return p.Text, nil
	}
	var encoded bytes.Buffer
	err = gob.NewEncoder(&encoded).Encode(p.Text)
	if err != nil {
		return nil, err
	}
	return p.Text, os.WriteFile(kept, encoded.Bytes(), 0o644)
}

func readRows(path string) ([][]string, error) {
	data, err := os.ReadFile(path)
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows, err
}

// matchPeople takes each of the cast for the labelled person whom most of its mentions name.
func (n *novel) matchPeople(people [][]string) {
	bearers := map[string][]string{}
	for _, names := range people {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
			bearers[name] = append(bearers[name], names[0])
		}
	}
	n.meant = map[int]string{}
	votes := map[int]map[string]int{}
	for _, entry := range n.text.Entries {
		if entry.Person < 0 || len(bearers[entry.Word]) != 1 {
			continue
		}
		if votes[entry.Person] == nil {
			votes[entry.Person] = map[string]int{}
		}
		own, bearer := votes[entry.Person], bearers[entry.Word][0]
		own[bearer] += entry.Count
		if own[bearer] > own[n.meant[entry.Person]] {
			n.meant[entry.Person] = bearer
		}
	}
	n.taken = maps.Clone(n.meant)
	for person, p := range n.text.Cast {
		within := slices.DeleteFunc(slices.Clone(people), func(names []string) bool { return !strings.Contains(" "+names[0]+" ", " "+p.Name+" ") })
		if n.meant[person] == "" && len(within) == 1 {
			n.taken[person] = within[0][0]
		}
	}
}

// opening is the letters by which a quotation is recognised.
func opening(words string) string {
	const length = 24
	var letters []rune
	for _, r := range words {
		if len(letters) < length && (unicode.IsLetter(r) || unicode.IsNumber(r)) {
			letters = append(letters, unicode.ToLower(r))
		}
	}
	return string(letters)
}

// matchQuotations passes over those that open alike, which cannot be told apart.
func (n *novel) matchQuotations(rows [][]string) {
	places, repeats := map[string][]label{}, map[string]int{}
	for c, s := range n.scenes {
		for k, turn := range s.Turns {
			for _, part := range turn.Parts {
				key := opening(n.text.Books[0].Text[part.Start:part.End])
				places[key] = append(places[key], label{found: true, chapter: c, turn: k})
			}
		}
	}
	for _, row := range rows {
		repeats[opening(row[2])]++
	}
	for _, row := range rows {
		key := opening(row[2])
		if repeats[key] > 1 || len(places[key]) > 1 {
			continue
		}
		var l label
		if len(places[key]) == 1 {
			l = places[key][0]
		}
		l.speaker, l.explicit, l.words = row[0], row[1] == "explicit", row[2]
		n.labels = append(n.labels, l)
	}
}

// split returns the novel with a share of its labels, and with the rest.
func (n *novel) split(share float64) (first, rest *novel) {
	a, b, cut := *n, *n, int(share*float64(len(n.labels)))
	a.labels, b.labels = n.labels[:cut], n.labels[cut:]
	return &a, &b
}

// examples returns the chapters that have labels.
func (n *novel) examples() []chain.Example {
	byChapter := make([]chain.Example, len(n.scenes))
	for _, l := range n.labels {
		if !l.found {
			continue
		}
		e := &byChapter[l.chapter]
		if e.Open == nil {
			e.Open = n.scenes[l.chapter].Steps()
			e.Labelled = slices.Clone(e.Open)
		}
		step := e.Open[l.turn].Only(func(speaker int) bool { return n.taken[speaker] == l.speaker })
		if len(step.Speakers) == 0 {
			// The speaker is none of the candidates, or one whom the labels call by another name.
			step = e.Open[l.turn].Only(func(speaker int) bool { return n.taken[speaker] == "" })
		}
		if len(step.Speakers) > 0 {
			e.Labelled[l.turn] = step
		}
	}
	return slices.DeleteFunc(byChapter, func(e chain.Example) bool { return e.Open == nil })
}
