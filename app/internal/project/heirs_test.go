package project

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/importers"
)

// fourThemes returns a project of one planted book, and a way to run it again without some words.
func fourThemes(t *testing.T) (Project, func(p Project, k int, seed uint64, stopped ...string) Project) {
	book := fixture.PlantedBook("Four", 1, 24, 4, nil)
	again := func(p Project, k int, seed uint64, stopped ...string) Project {
		var preparer prepare.Preparer
		words := prepare.Settings{Segmented: true, PassageLength: 50, StopLists: []prepare.StopList{{Name: "list", Words: stopped}}}
		prepared := testkit.Succeed(preparer.Prepare(t.Context(), []*importers.Book{book}, words, nil))(t)
		return p.WithHeir(p.Trace(fixture.Fitted(t, prepared, topics.Settings{Topics: k, Seed: seed, Iterations: 60})), words)
	}
	return again(Project{Texts: []Text{{File: File{Path: book.Path}, Book: book}}}, 4, 1), again
}

func nameTheThemes(t *testing.T, p Project) {
	for theme := range 4 {
		run := p.Run()
		k := fixture.TopicOf(t, run, theme)
		p.Results[p.Current].Run = run.WithName(k, fmt.Sprint("theme ", theme)).WithNote(k, fmt.Sprint("note ", theme)).WithColour(k, 10+theme)
	}
}

func checkThemes(t *testing.T, run *topics.Run, themes ...int) {
	t.Helper()
	for _, theme := range themes {
		if k := fixture.TopicOf(t, run, theme); run.Name(k) != fmt.Sprint("theme ", theme) || run.Note(k) != fmt.Sprint("note ", theme) {
			t.Errorf("theme %d is called %q, with the note %q", theme, run.Name(k), run.Note(k))
		}
	}
	if colours := slices.Compact(slices.Sorted(slices.Values(run.Colours))); len(colours) != run.Topics() {
		t.Errorf("the colours are %v", run.Colours)
	}
}

func TestLabelsFollowTheirTopicsAndWaitForThoseThatAreGone(t *testing.T) {
	p, again := fourThemes(t)
	nameTheThemes(t, p)

	p = again(p, 4, 2, "t0w0", "t0w1", "t1w0")
	checkThemes(t, p.Run(), 0, 1, 2, 3)
	if colour := p.Run().Colour(fixture.TopicOf(t, p.Run(), 2)); colour != 12 {
		t.Errorf("theme 2 has the colour %d", colour)
	}

	var lastTheme []string
	for w := range 40 {
		lastTheme = append(lastTheme, fmt.Sprint("t3w", w))
	}
	p = again(p, 3, 3, lastTheme...)
	checkThemes(t, p.Run(), 0, 1, 2)
	if carried, lost := p.Run().Bequeathed(); len(carried) != 3 || len(lost) != 1 || lost[0].Name != "theme 3" {
		t.Errorf("%+v were carried, and %+v lost", carried, lost)
	}

	path := filepath.Join(t.TempDir(), "named.wenmai")
	p.Results[p.Current].Run = p.Run().WithTitle("第三次")
	must(t, Save(t.Context(), path, p, nil))
	opened := testkit.Succeed(Open(t.Context(), path, nil))(t)
	if got := opened.Run(); !got.Equal(p.Run().Labels) || !reflect.DeepEqual(got.Heritage, p.Run().Heritage) {
		t.Errorf("saved and opened, it has %+v and %+v", got.Labels, got.Heritage)
	}
	checkThemes(t, again(opened, 4, 4).Run(), 0, 1, 2, 3)
}

func TestNamesDoNotPassToAnotherText(t *testing.T) {
	p, _ := fourThemes(t)
	nameTheThemes(t, p)
	other := fixture.Fitted(t, fixture.Prepared(t, prepare.Settings{Segmented: true}, testkit.Book(t, "b.txt", "t0w0 a b c d e f g h i j k l m n o p")), topics.Settings{Topics: 2, Iterations: 5})
	if heir := p.Inherit(p.Trace(other)); heir.HoldsUsersWords() {
		t.Errorf("it was given %q", heir.Names)
	}
}

func TestARunWithTheUsersWordsIsNeverDropped(t *testing.T) {
	p, _ := fourThemes(t)
	run := p.Run()
	for _, kept := range []*topics.Run{run.WithName(0, "name"), run.WithNote(1, "note"), run.WithTitle("title"), run.WithColour(0, 9)} {
		p = p.WithResult(kept, p.Words)
	}
	for range keptResults {
		p = p.WithResult(run, p.Words)
	}
	var numbers []int
	for _, result := range p.WithoutResult(3).WithoutResult(15).Results {
		numbers = append(numbers, result.Number)
	}
	if want := []int{2, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}; !slices.Equal(numbers, want) {
		t.Errorf("the runs kept are %v, want %v", numbers, want)
	}
}
