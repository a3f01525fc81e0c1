package export

import (
	"context"
	"slices"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/project"
)

// Choices writes the user's decisions about words as a workbook that
// project.ReadChoices loads again. The lists that are switched on go too: stop
// words as words to leave out, and a dictionary's as names or words to keep, and people as listed.
func Choices(ctx context.Context, path string, l locale.Locale, p project.Project) error {
	if extension(path) != ".xlsx" {
		return unknownFormat(path, ".xlsx")
	}
	settings := p.WordSettings()
	// Later rows override earlier ones, so the user's own come last.
	var choices prepare.Choices
	for _, entry := range settings.Dictionary {
		action := prepare.KeepWord
		if entry.Tag == "nr" {
			action = prepare.IsName
		}
		choices = append(choices, prepare.Choice{Action: action, Word: entry.Word})
	}
	for _, list := range settings.StopLists {
		for _, word := range list.Words {
			choices = append(choices, prepare.Choice{Action: prepare.StopWord, Word: word})
		}
	}
	rows := slices.Concat(choices, settings.PeopleAsChoices(), settings.Choices).Rows(l)
	return writeTable(ctx, path, l, present.TextTable(project.ChoicesSheet(l), "", rows[0], rows[1:]))
}
