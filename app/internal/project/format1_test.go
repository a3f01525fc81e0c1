package project

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wenmai/wenmai/app/internal/pipeline"
)

// These two files are the promise that format 1 opens for ever. Never make them again.
const (
	format1         = "testdata/format1.wenmai"
	format1Expected = "testdata/format1.txt"
)

var makeExample = flag.Bool("make-example", false, "write the example project of the current format, if there is none")

// describe tells what a project holds, using nothing that a better algorithm would change.
func describe(p Project) string {
	var text strings.Builder
	say := func(values ...any) { fmt.Fprintln(&text, values...) }
	digest := func(value any) string { return fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, value))) }
	for _, t := range p.Texts {
		say("text", t.Path, digest(t.Data), t.Book.Title, t.Book.Encoding, t.Book.Characters, digest(t.Book.Text))
		for _, s := range t.Book.Sections {
			say("  section", s.Kind, s.Number, s.Title, s.Start, s.Body, s.End, s.LeftOut, s.Groups)
		}
	}
	for _, l := range p.Lists {
		say("list", l.Path, digest(l.Data), l.Dictionary, len(l.Read.Words), digest(l.Read.Words), len(l.Entries))
	}
	for _, c := range p.Words.Choices {
		say("choice", c.Action, c.Word, c.Into)
	}
	say("settings", p.Words.Split, p.Model.Topics, p.Model.Iterations, p.Model.Guides, "current", p.Current)
	for _, q := range p.Quotes {
		say("quote", q.Book, q.Paragraph, q.Start, q.Note, digest(q.Text))
	}
	for _, r := range p.Results {
		c, m := r.Prepared, r.Model
		say("run", r.Number, m.Method, m.Options.Weighting, m.Iterations, m.Objective, r.Pinned, r.Names, r.Time.Unix())
		say("  corpus", c.Corpus.Documents(), len(c.Passages), len(c.Entries), c.Vocabulary[:5], digest(c.Vocabulary), digest(c.Corpus.Tokens))
		say("  shares", m.Shares)
		say("  weights", digest(m.TopicWord.RawMatrix().Data), digest(m.DocTopic.RawMatrix().Data), digest(m.TokenTopics),
			digest([][]float64{m.Alpha, m.Beta, m.SingularValues, m.IDF, m.DocumentMass}))
		if r.Choice != nil {
			for _, fit := range r.Choice.Candidates {
				say("  candidate", fit.Topics, fit.Perplexity, fit.Coherence, fit.Stability, fit.Model != nil)
			}
			say("  recommended", r.Choice.Recommended, "refits", r.Stability.Refits, r.Stability.Topics[0].Similarity, r.Perplexity)
			say("  comparison", r.Comparison.A.Chapters, r.Comparison.B.Text, r.Comparison.Test.P, r.Comparison.Test.Topics[0].Low)
		}
	}
	last := p.Run().Prepared
	for _, person := range last.Cast {
		say("person", person.Name, person.Aliases, person.Count)
	}
	for t := range last.Tokens(3) {
		e := last.Entries[t.Entry]
		say("token", last.BookOf(3).Text[t.Start:t.End], e.Word, t.ID, t.Person, int(t.Layer), int(e.Reason), int(e.Class), int(e.Kind), e.Count)
	}
	return text.String()
}

func TestFormat1Opens(t *testing.T) {
	if _, err := os.Stat(format1); *makeExample && errors.Is(err, fs.ErrNotExist) {
		p := sampleWork(t)
		must(t, Save(t.Context(), format1, p, nil))
		must(t, os.WriteFile(format1Expected, []byte(describe(p)), 0o666))
	}
	p, err := Open(t.Context(), format1, nil)
	must(t, err)
	want, err := os.ReadFile(format1Expected)
	must(t, err)
	if diff := cmp.Diff(string(want), describe(p)); diff != "" {
		t.Error(diff)
	}
	for _, result := range p.Results {
		if !strings.Contains(tables(result.Run), "茶园") || result.TopicsOf(pipeline.BookLevel) == nil {
			t.Errorf("run %d cannot be shown", result.Number)
		}
	}

	// A name that is no longer read would be missing from the file once it is saved again.
	old, _ := unzip(t, format1)
	path, _ := saved(t, p)
	again, _ := unzip(t, path)
	kept := leaves(t, again[manifestName])
	for place := range leaves(t, old[manifestName]) {
		if _, ok := kept[place]; !ok {
			t.Errorf("%s is lost", place)
		}
	}
}
