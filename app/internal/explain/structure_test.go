package explain

import (
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/importers"
)

func TestEveryDoubtAboutStructureIsTold(t *testing.T) {
	for kind, wanted := range map[importers.WarningKind]string{
		importers.UnsureChapters: "12", importers.SeveralWorks: "Other", importers.MuchLeftOut: "3.4%",
		importers.LongMatter: "Name", importers.OutOfOrder: "Name",
	} {
		warning := importers.Warning{Kind: kind, Name: "Name", Others: []string{"Other"}, Number: 34, Count: 12}
		checkTold(t, func(l locale.Locale) string { return Warning(l, "texts/book.bin", warning) }, wanted)
	}
}
