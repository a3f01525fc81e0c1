package trees

import (
	"math/rand/v2"
	"testing"
)

// planted is a table in which those who speak are people, and those who are visited and silent are places.
func planted() Table {
	table := Table{Features: []string{"noise", "speaks", "visited"}}
	random := rand.New(rand.NewPCG(1, 2))
	for range 600 {
		e := Example{Book: "a", Word: "b", Weight: 1}
		for range table.Features {
			e.Row = append(e.Row, uint8(random.IntN(Levels)))
		}
		if e.Row[1] > 40 {
			e.Label = Person
		} else if e.Row[2] > 30 {
			e.Label = Place
		}
		table.Examples = append(table.Examples, e)
	}
	return table
}

func TestPlantedRuleIsLearntAndSurvivesWriting(t *testing.T) {
	table := planted()
	fitted := Fit(table.Features, table.Examples, Settings{Trees: 30, Depth: 3, Rate: 0.3})
	model, err := Parse(fitted.String(), table.Features)
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range table.Examples {
		if got := model.Judge(e.Row); got != fitted.Judge(e.Row) || got.Verdict() != e.Label {
			t.Fatalf("%v has label %d, and chances %v (%v before writing)", e.Row, e.Label, got, fitted.Judge(e.Row))
		}
	}
	if credit := model.Credit([]uint8{60, 60, 0}, Person); credit[1] < 10*max(credit[0], credit[2]) || credit[1] <= 0 {
		t.Errorf("a speaker's credit is %v", credit)
	}
	if _, err := Parse(fitted.String(), []string{"noise", "talks", "visited"}); err == nil {
		t.Error("a model was read with one of its features missing")
	}
}
