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

func TestGapsAreToldInTheBooksOwnUnit(t *testing.T) {
	for title, wanted := range map[string]string{"第五回 渡口": "第4回", "Stave Five": "Stave 4"} {
		for _, kind := range []importers.WarningKind{importers.NumberGap, importers.OddNumber} {
			warning := importers.Warning{Kind: kind, Name: title, Number: 4, Count: 1}
			checkTold(t, func(l locale.Locale) string { return Warning(l, "texts/book.bin", warning) }, wanted)
		}
	}
}
