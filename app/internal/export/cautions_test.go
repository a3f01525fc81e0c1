package export

import (
	"os"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
)

func TestAReportWarnsOfAnotherLanguageAndOfACopy(t *testing.T) {
	japanese := testkit.Book(t, "猫", strings.Repeat("猫が縁側で眠っているのを見た。\n", 20))
	japanese.Warnings = nil // As release 0.1.0 stored it.
	sample := fixture.Sample(t)
	chapter := sample.Chapters()[2]
	excerpt := testkit.Book(t, "excerpt", sample.Text[chapter.Start:chapter.End])
	s := Study{Study: study.Study{Prepared: fixture.Prepared(t, prepare.Settings{Segmented: true}, japanese, sample, excerpt), Locale: locale.English}}
	page := string(testkit.Succeed(os.ReadFile(written(t, "report.html", s)))(t))
	for _, warning := range []string{"is in neither Chinese nor English", "“excerpt” is also in"} {
		if strings.Count(page, warning) != 1 {
			t.Errorf("the report does not say once: %s", warning)
		}
	}
}
