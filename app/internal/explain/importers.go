package explain

import "github.com/wenmai/wenmai/app/internal/locale"

func importError(locale.Locale, error) (string, bool) { return "", false }
