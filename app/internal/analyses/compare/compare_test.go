package compare

import (
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
)

func TestGroupsThatCannotBeComparedAreRefusedOrWarnedOf(t *testing.T) {
	run := fixture.Fitted(t, fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Six", 1, 6, 2, nil)), topics.Settings{Topics: 2, Iterations: 1})
	for _, pair := range [][2]string{{"1-4", "4-6"}, {"1", "3-6"}} {
		if _, err := test(t.Context(), run, pair[0], pair[1]); err == nil {
			t.Errorf("%v were compared", pair)
		}
	}
	v := View{views.OfRun(run, locale.English), testkit.Succeed(test(t.Context(), run, "1-4", "5-6"))(t)}
	if cautions := strings.Join(v.Cautions(), " "); !strings.Contains(cautions, "too few chapters") {
		t.Errorf("the cautions are %q", cautions)
	}
}
