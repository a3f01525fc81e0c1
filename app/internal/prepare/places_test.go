package prepare

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wenmai/wenmai/app/internal/locale"
)

var travels = strings.Repeat("“Stay at Wexcombe,” said Clara. They lived in Harbour Street, and rode from Wexcombe to the orchard in Harbour Street.\n"+
	"Clara smiled, and they dined at Wexcombe.\n", 4)

func placeCounts(p *Prepared) map[string]int {
	counts := map[string]int{}
	for _, place := range p.Places() {
		counts[place.Name] = place.Count
	}
	return counts
}

func TestPlacesAreListedAndCanBeCorrected(t *testing.T) {
	for _, c := range []struct {
		choices Choices
		want    map[string]int
	}{
		{nil, map[string]int{"Wexcombe": 12, "Harbour Street": 8}},
		{Choices{{IsNotPlace, "wexcombe", ""}, {IsPlace, "orchard", ""}}, map[string]int{"orchard": 4, "Harbour Street": 8}},
		{Choices{{IsPlace, "Clara", ""}, {IsName, "wexcombe", ""}}, map[string]int{"clara": 8, "Harbour Street": 8}},
	} {
		p := prepareBooks(t, Settings{Choices: c.choices, KeepFiller: true}, bookOfText(travels))
		if diff := cmp.Diff(c.want, placeCounts(p)); diff != "" {
			t.Errorf("with %v the places differ (-want +got):\n%s", c.choices, diff)
		}
		for place := range c.want {
			checkReasons(t, p, map[string]Reason{strings.ToLower(place): PlaceSetAside})
		}
	}
}

func TestOnlyWhatWasFoundSaysWhy(t *testing.T) {
	p := prepareBooks(t, Settings{Choices: Choices{{IsPlace, "orchard", ""}}}, bookOfText(travels))
	for word, want := range map[string]string{"Clara": "Taken for a name: it speaks", "Wexcombe": "Taken for a place: it follows", "orchard": "", "ride": ""} {
		got := p.WhyNamed(locale.English, p.Find(word))
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s: %q, want %q…", word, got, want)
		}
	}
}
