package pipeline

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling"
)

func TestEveryMethodAndSplitGivesAWholeRun(t *testing.T) {
	unread := plantedBook("Unread", 3, 1, 3, nil)
	unread.Sections[0].LeftOut = true
	books := []*importers.Book{plantedBook("One", 1, 9, 3, func(c int) int { return c / 3 }), unread, plantedBook("Two", 2, 3, 3, nil)}
	for _, split := range []Split{ByPassage, ByChapter, ByFile, ByLine} {
		p := prepareSegmented(t, split, books...)
		for _, method := range modeling.Methods() {
			t.Run(string(split)+"/"+method.Name, func(t *testing.T) {
				r := fitted(t, p, ModelSettings{Method: method.Name, Weighting: modeling.Counts, Iterations: 40})
				checkLevels(t, r)
				for k := range r.Topics() {
					words := r.TopWords(k, 20)
					if !slices.IsSortedFunc(words, func(a, b TopWord) int { return cmp.Compare(b.Size, a.Size) }) {
						t.Errorf("topic %d's sizes do not fall: %v", k, words)
					}
					if !slices.Equal(words, r.TopWords(k, 500)[:20]) || r.Name(k) == "" {
						t.Errorf("topic %d, %q, has two orders of words", k, r.Name(k))
					}
				}
				word := int32(0)
				total := 0
				for _, sense := range r.Senses(word) {
					total += sense.Count
					if len(p.Occurrences(word, r.PassagesOf(PassageLevel, sense.Passage))) == 0 {
						t.Errorf("passage %d lacks the word", sense.Passage)
					}
				}
				if total != r.WordCount(word) {
					t.Errorf("the senses hold %d of %d occurrences", total, r.WordCount(word))
				}
			})
		}
	}
}

func checkLevels(t *testing.T, r *Run) {
	t.Helper()
	for _, level := range []Level{PassageLevel, ChapterLevel, BookLevel} {
		if got := floats.Sum(r.Lengths(level)); int(got) != len(r.Prepared.Corpus.Tokens) {
			t.Errorf("level %d holds %v words", level, got)
		}
		for piece, length := range r.Lengths(level) {
			if length == 0 {
				continue
			}
			if got := r.PieceOf(level, r.StrongestPassage(level, piece, 0)); got != piece {
				t.Errorf("level %d: piece %d leads to %d", level, piece, got)
			}
			if sum := floats.Sum(r.TopicsOf(level).RawRowView(piece)); !r.Model.Signed && math.Abs(sum-1) > 1e-6 {
				t.Errorf("level %d: piece %d sums to %v", level, piece, sum)
			}
		}
	}
	// The first book as reconstructed is the sum of its documents.
	var documents []int
	for _, passage := range r.Prepared.Passages[:r.Span(PassageLevel, 0).End] {
		documents = append(documents, passage.Document)
	}
	want := r.Model.Reconstruct(slices.Compact(documents), []int32{0})[0]
	if got := floats.Dot(r.TopicWeights(BookLevel, 0), r.Model.TopicWord.RawRowView(0)); math.Abs(got-want) > 1e-6 {
		t.Errorf("reconstructed %v, want %v", got, want)
	}
}

func TestARunIsRebuiltFromItsStoredNotes(t *testing.T) {
	plain := fitted(t, prepareSegmented(t, ByPassage, threeActs()), ModelSettings{Topics: 3, Iterations: 40})
	r := plain.WithName(1, "  War \n and peace").WithPinned(true).
		WithStability(succeed(plain.CheckStability(t.Context(), nil))(t)).
		WithComparison(succeed(plain.Compare(t.Context(), "1-20", "21-"))(t))
	if plain.Name(1) != plain.AutomaticName(1) || plain.Pinned || r.Name(1) != "War and peace" || r.WithName(1, "").Name(1) != plain.Name(1) {
		t.Errorf("names: %q became %q", plain.Name(1), r.Name(1))
	}
	var notes Notes
	if err := json.Unmarshal(succeed(json.Marshal(r.Notes))(t), &notes); err != nil {
		t.Fatal(err)
	}
	again := succeed(NewRun(t.Context(), r.Prepared, r.Settings, r.Model, notes))(t)
	if again.Time = r.Time; !reflect.DeepEqual(again.Notes, r.Notes) || !reflect.DeepEqual(again.Measures(), r.Measures()) {
		t.Errorf("got %+v, want %+v", again.Notes, r.Notes)
	}
	other := prepareSegmented(t, ByPassage, plantedBook("Other", 2, 3, 2, nil))
	if _, err := NewRun(t.Context(), other, r.Settings, r.Model, notes); err == nil {
		t.Error("a model was joined to another text")
	}
}

func TestFitReportsItsCurveAndStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Fit(ctx, prepareSegmented(t, ByPassage, threeActs()), ModelSettings{Iterations: 100_000, Tolerance: new(0.0)}, func(p Progress) {
		if len(p.Curve) > 1 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestSettingsReachTheModel(t *testing.T) {
	p := prepareSegmented(t, ByPassage, threeActs())
	r := fitted(t, p, ModelSettings{Topics: 5, Prior: "classic", Beta: []float64{0.2}, Iterations: 30, Guides: [][]string{{"unicorn"}, {"t2w0", " t2w1", "dragon"}}})
	if o := r.Model.Options; o.Seed != 1 || o.Alpha[0] != 10 || o.Beta[0] != 0.2 || len(o.Guides) != 1 || len(o.Guides[0]) != 2 {
		t.Errorf("options: %+v", o)
	}
	for _, want := range []string{"unicorn dragon", "had not settled"} {
		if !warns(r.Warnings(), want) {
			t.Errorf("no warning of %q", want)
		}
	}
	if !warns(fitted(t, prepareSegmented(t, ByFile, threeActs()), ModelSettings{Iterations: 5}).Warnings(), "whole book") {
		t.Error("no warning of a book as one document")
	}
	for _, bad := range []ModelSettings{{Method: "magic"}, {Prior: "magic"}, {Topics: -1}, {Method: "lsa", Prior: "flat"}, {Method: "nmf", Guides: [][]string{{"x"}}}} {
		if _, err := Estimate(p, bad); err == nil {
			t.Errorf("%+v was accepted", bad)
		}
	}
}

func warns(warnings []locale.Message, want string) bool {
	return slices.ContainsFunc(warnings, func(m locale.Message) bool { return strings.Contains(locale.English.Say(m), want) })
}

func TestFindingsFollowThePlantedActs(t *testing.T) {
	r := fitted(t, prepareSegmented(t, ByPassage, threeActs()), ModelSettings{Topics: 3, Iterations: 60})
	second := topicOf(t, r, 1)
	inSecondAct := func(what string, passage int) {
		t.Helper()
		if chapter := r.PieceOf(ChapterLevel, passage); chapter/20 != 1 {
			t.Errorf("%s leads to chapter %d", what, chapter+1)
		}
	}
	inSecondAct("the typical passage", r.TypicalPassages(second, 1)[0])
	inSecondAct("the sparkline's peak", r.OutlinePassage(second, floats.MaxIdx(r.Outline(second))))
	first, _ := r.NextStrong(second, 0, 1)
	inSecondAct("the next strong passage", first)
	if _, found := r.NextStrong(second, first, -1); found {
		t.Error("a strong passage comes before the first")
	}
	for _, by := range r.Likenesses() {
		inSecondAct("the likest chapter", r.PassagesOf(ChapterLevel, r.Similar(ChapterLevel, 30, by, 1)[0].Index).First)
	}
	var preparer Preparer
	meaning := succeed(r.SearchMeaning(t.Context(), succeed(preparer.Query(t.Context(), r.Prepared, "t1w30 unicorn"))(t), 1))(t)
	if inSecondAct("search by meaning", meaning.Passages[0].Index); !slices.Equal(meaning.Unknown, []string{"unicorn"}) {
		t.Errorf("unknown words: %v", meaning.Unknown)
	}
	for _, byPosition := range []bool{false, true} {
		trend := r.Trend(r.Overview(AllBooks), byPosition, 2)
		for _, change := range trend.Changes[:2] {
			chapter := r.PieceOf(ChapterLevel, r.PassagesOf(trend.Level, trend.Pieces[change.Row]).First)
			if chapter != 20 && chapter != 40 {
				t.Errorf("a change at chapter %d", chapter+1)
			}
		}
	}
	kin := succeed(r.Kinship(t.Context(), r.Overview(AllBooks)))(t)
	if tags := succeed(kin.SpreadTags(t.Context(), map[int]string{2: "early", 50: "late"}))(t); tags[10].Name != "early" || tags[45].Name != "late" || !tags[2].Given {
		t.Errorf("tags: %v", tags)
	}
	c := succeed(r.Compare(t.Context(), "21-40", "1-20, 41-60"))(t)
	if d := c.Test.Topics[second]; d.P > Significance || d.Low < 0.4 || !strings.HasPrefix(r.Prepared.Vocabulary[c.WordsA[0].ID], "t1") {
		t.Errorf("the second act against the rest: %+v", d)
	}
}

func TestNewTextIsPlacedAmongTheTopics(t *testing.T) {
	p := prepareSegmented(t, ByPassage, threeActs())
	var preparer Preparer
	for _, method := range modeling.Methods() {
		r := fitted(t, p, ModelSettings{Method: method.Name, Topics: 3, Iterations: 40}).WithName(0, "Mine")
		// Chapter 1 is like the last act, and chapter 2 is led by a theme that the model never saw.
		sequel := plantedBook("Sequel", 5, 2, 3, func(c int) int { return 2 + c })
		placed := succeed(r.Place(t.Context(), &preparer, []*importers.Book{sequel}, nil))(t)
		var likeness mat.VecDense
		likeness.MulVec(r.TopicsOf(ChapterLevel), placed.Run.TopicsOf(ChapterLevel).RowView(0))
		if nearest := floats.MaxIdx(likeness.RawVector().Data); nearest < 40 || math.Abs(placed.Unknown-0.3) > 0.05 || placed.Run.Name(0) != "Mine" {
			t.Errorf("%s: nearest to chapter %d, with %v unknown", method.Name, nearest+1, placed.Unknown)
		}
		if len(r.Lengths(ChapterLevel)) != 60 {
			t.Errorf("%s: placing changed the run", method.Name)
		}
	}
}

func TestTopicsMatchAcrossVocabularies(t *testing.T) {
	a := fitted(t, prepareSegmented(t, ByPassage, threeActs()), ModelSettings{Topics: 3, Iterations: 60})
	b := fitted(t, prepareSegmented(t, ByPassage, plantedBook("Other", 9, 20, 2, nil)), ModelSettings{Topics: 2, Iterations: 60})
	matches := a.MatchTopics(b)
	for theme := range 2 {
		if m := matches[topicOf(t, a, theme)]; m.Index != topicOf(t, b, theme) || m.Score < 0.95 {
			t.Errorf("theme %d: %+v", theme, m)
		}
	}
	if m := matches[topicOf(t, a, 2)]; m.Index != -1 {
		t.Errorf("the theme that the other run lacks: %+v", m)
	}
}
