package explain

import "github.com/wenmai/wenmai/app/internal/locale"

func modelError(locale.Locale, error) (string, bool) { return "", false }
