package ui

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/modeling"
)

func TestAdvancedOffersJustTheParametersOfEachMethod(t *testing.T) {
	u := newUser(t, locale.English)
	for _, method := range modeling.Methods() {
		u.ws.ChangeModel("", func(s *topics.Settings) { *s = s.For(method) })
		u.showAdvanced()
		labels := strings.Split(u.words(), "\n")
		for tick := range onScreen[*widget.Check](&u.driver) {
			labels = append(labels, tick.Text)
		}
		settings := u.ws.Project().Model
		for _, field := range settings.Fields() {
			if !field.Label.Empty() && slices.Contains(labels, u.l.Say(field.Label)) == field.Unused {
				t.Errorf("%s: %s is offered only if it is unused", method.Name, field.Name)
			}
		}
		u.tap("Cancel")
	}
}

func TestAdvancedTakesWhatIsTypedOrNamesTheFault(t *testing.T) {
	u := newUser(t, locale.English)
	u.showAdvanced()
	byBlank := map[string]*kit.Entry{}
	for entry := range onScreen[*kit.Entry](&u.driver) {
		byBlank[entry.PlaceHolder] = entry
	}
	beta, seed := byBlank["as the priors say"], byBlank["1"]
	seed.SetText("７")
	beta.SetText("-1")
	u.tap("OK")
	u.sees("“β” must be a number")
	beta.SetText("0。05")
	u.tap("OK")
	got := u.ws.Project().Model
	if got.Seed != 7 || !slices.Equal(got.Beta, []float64{0.05}) || got.Prior != "" || got.Tolerance != nil {
		t.Errorf("the settings are %+v", got)
	}
}
