package project

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/importers"
)

// ChoicesSheet names the sheet that the user's decisions about words are exported to.
func ChoicesSheet(l locale.Locale) string { return l.T("My word choices") }

// ReadChoices reads exported decisions about words. ok is false for any other kind of file.
func ReadChoices(ctx context.Context, file File) (choices prepare.Choices, ok bool, err error) {
	rows, err := importers.ReadSheet(ctx, file.Path, file.Data, ChoicesSheet(locale.English), ChoicesSheet(locale.Chinese))
	if ctx.Err() != nil {
		return nil, true, ctx.Err()
	}
	if err != nil {
		return nil, false, nil
	}
	choices, err = prepare.ParseChoices(ctx, file.Name(), rows)
	return choices, true, err
}
