package network

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets/chart"
)

// storyOf makes a text whose people are the single letters of its chapters, A being the first of the cast.
func storyOf(t *testing.T, chapters ...string) study.Study {
	t.Helper()
	book := &importers.Book{Title: "Story"}
	for i, chapter := range chapters {
		start := len(book.Text)
		book.Text += chapter + "\n"
		book.Sections = append(book.Sections, importers.Section{Kind: importers.Chapter, Number: i + 1, Start: start, Body: start, End: len(book.Text)})
	}
	settings := prepare.Settings{Segmented: true, Names: prepare.KeepNames}
	for _, name := range []string{"A", "B", "C", "D"} {
		settings.Choices = settings.Choices.With(prepare.Choice{Action: prepare.IsName, Word: name})
	}
	settings.Choices = settings.Choices.With(prepare.Choice{Action: prepare.SamePerson, Word: "Al", Into: "A"})
	return study.Study{Prepared: fixture.Prepared(t, settings, book), Locale: locale.English}
}

func found(t *testing.T, s study.Study, r Request) View {
	t.Helper()
	return testkit.Succeed(find(t.Context(), s, &r, nil))(t).(View)
}

func tiesOf(v View) map[string]int {
	ties := map[string]int{}
	for _, tie := range v.Whole.Ties {
		pair := []string{v.Name(tie.A), v.Name(tie.B)}
		slices.Sort(pair)
		ties[strings.Join(pair, "")] = tie.Scenes
	}
	return ties
}

var chapters = []string{"A met B , and A left 。 C came\nAl saw B\nD slept", "C met D\nC met D\nA met B"}

func TestATieCountsEachSceneOnce(t *testing.T) {
	s := storyOf(t, chapters...)
	for name, c := range map[string]struct {
		request Request
		want    map[string]int
	}{
		"paragraphs":  {Request{}, map[string]int{"AB": 3, "AC": 1, "BC": 1, "CD": 2}},
		"sentences":   {Request{By: Sentence}, map[string]int{"AB": 3, "CD": 2}},
		"passages":    {Request{By: Passage}, map[string]int{"AB": 2, "AC": 2, "AD": 2, "BC": 2, "BD": 2, "CD": 2}},
		"strong ties": {Request{Least: 2}, map[string]int{"AB": 3, "CD": 2}},
		"a span":      {Request{Span: "2"}, map[string]int{"AB": 1, "CD": 2}},
		"a circle":    {Request{Focus: "D"}, map[string]int{"CD": 2}},
		"by an alias": {Request{Focus: "Al", People: 2}, map[string]int{"AB": 3}},
	} {
		if got := tiesOf(found(t, s, c.request)); !maps.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	// C is in three paragraphs and D in three, two of them together.
	for _, tie := range found(t, s, Request{Association: true, Least: 2}).Whole.Ties {
		if want := map[int]float64{3: 1, 2: 2.0 / 3}[tie.Scenes]; math.Abs(tie.Weight-want) > 1e-12 {
			t.Errorf("%+v should weigh %v", tie, want)
		}
	}
}

func TestATieLeadsToItsScenes(t *testing.T) {
	v := found(t, storyOf(t, chapters...), Request{})
	a, b, _ := v.Pair()
	var scenes []string
	for _, hit := range v.Whole.Meetings(a, b) {
		scenes = append(scenes, v.Books[0].Text[hit.Start:hit.End])
	}
	if want := []string{"A met B", "Al saw B", "A met B"}; !slices.Equal(scenes, want) {
		t.Errorf("got %q", scenes)
	}
	course, presence := v.CourseTable(), v.PresenceTable()
	if got := course.Text(0, 1) + course.Text(1, 1) + presence.Text(0, 2) + presence.Text(1, 2); got != "2131" {
		t.Errorf("their scenes and then A's mentions are %s by chapter", got)
	}
}

func TestTwoSpansShareALayoutAndNameWhatChanged(t *testing.T) {
	v := found(t, storyOf(t, chapters...), Request{Span: "1", Against: "2"})
	changes := v.Changes()
	if first := changes.Text(0, 0) + changes.Text(0, 1) + changes.Text(0, 5); first != "C and DGrew66.7%" {
		t.Errorf("the first change is %q", first)
	}
	panels := v.SideBySide(2).Chart.(chart.Panels).Charts
	if !slices.EqualFunc(panels[0].(chart.Network).Nodes, panels[1].(chart.Network).Nodes, func(a, b chart.Node) bool {
		return a.X == b.X && a.Y == b.Y && a.Room == b.Room && a.Ink == b.Ink
	}) {
		t.Error("someone has another place or colour in the second span")
	}
}

func TestRequestsThatCannotBeMetAreRefused(t *testing.T) {
	s := storyOf(t, chapters...)
	for _, r := range []Request{{People: 201}, {By: "letter"}, {Span: "9"}, {Against: "x"}, {Focus: "Z"}, {Pair: []string{"A"}}, {Pair: []string{"A", "Al"}}} {
		_, err := find(t.Context(), s, &r, nil)
		if _, readable := errors.AsType[*locale.Error](err); !readable {
			t.Errorf("%+v gives %v", r, err)
		}
	}
	if cautions := found(t, storyOf(t, "A slept\nB slept"), Request{}).Cautions(); len(cautions) != 1 {
		t.Errorf("people who never meet give the cautions %q", cautions)
	}
}
