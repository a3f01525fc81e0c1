package compare

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// talk is a model-written story in which Alma speaks only of boats, and Bruno only of gardens.
func talk(t *testing.T) study.Study {
	var story strings.Builder
	for chapter := range 24 {
		fmt.Fprintf(&story, "Chapter %d\n\n", chapter+1)
		for range 2 + chapter%3 {
			story.WriteString("“The boat needs a sail, a rope and an anchor in the harbour,” said Alma.\n\n")
		}
		story.WriteString(strings.Repeat("The candle burned by the clock in the kitchen.\n\n", 2))
		for range 2 + chapter%2 {
			story.WriteString("“The garden wants a spade, a seed and a hedge by the orchard,” said Bruno.\n\n")
		}
	}
	words := prepare.Settings{PassageLength: 14, KeepFiller: true, Choices: prepare.Choices{{Action: prepare.IsName, Word: "Alma"}, {Action: prepare.IsName, Word: "Bruno"}}}
	p := fixture.Prepared(t, words, testkit.Book(t, "talk.txt", story.String()))
	return study.Study{Prepared: p, Run: fixture.Fitted(t, p, topics.Settings{Topics: 3, Iterations: 100}), Locale: locale.English}
}

func TestPeopleAreGroups(t *testing.T) {
	s := talk(t)
	boats := []string{"boat", "sail", "rope", "anchor", "harbour", "need"}
	for _, groups := range []Groups{{A: "speech=Alma", B: "对白：bruno"}, {A: "with=Alma", B: "with=Bruno"}, {A: "speech=Alma", B: "1-24"}} {
		result, record, err := Analysis.Ask(t.Context(), s, &groups, nil)
		if err != nil {
			t.Fatalf("%+v: %v", groups, err)
		}
		v := result.(View)
		keywords := v.Keywords()
		if v.Comparison.P() > Significance || !slices.Contains(boats, keywords.Text(0, 0)) || keywords.Text(0, 3) != "0" {
			t.Errorf("%+v: p = %v, and the first word is %s, %s times in the second group", groups, v.Comparison.P(), keywords.Text(0, 0), keywords.Text(0, 3))
		}
		kept := s
		kept.Records = study.Records{record}
		again := testkit.Succeed(Analysis.Stored(kept))(t).(View)
		if again.Keywords().Text(0, 4) != keywords.Text(0, 4) || !slices.Equal(again.Cautions(), v.Cautions()) {
			t.Errorf("%+v: once stored, it has other rates or cautions", groups)
		}
	}
	for _, groups := range []Groups{{A: "speech=Alma", B: "speech=Alma"}, {A: "speech=Nobody", B: "1-24"}} {
		_, _, err := Analysis.Ask(t.Context(), s, &groups, nil)
		if _, readable := errors.AsType[*locale.Error](err); !readable {
			t.Errorf("%+v gives %v", groups, err)
		}
	}
}
