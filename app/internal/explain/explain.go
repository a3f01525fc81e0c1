// Package explain tells failures and warnings in the user's language: the
// cause, the file, and what to do.
package explain

import (
	"context"
	"errors"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// Error returns a plain message for any failure.
func Error(l locale.Locale, err error) string {
	if told, ok := errors.AsType[*locale.Error](err); ok {
		return l.Say(told.Message)
	}
	if message, ok := importError(l, err); ok {
		return message
	}
	if message, ok := modelError(l, err); ok {
		return message
	}
	if errors.Is(err, context.Canceled) {
		return l.T("Cancelled. Nothing was changed.")
	}
	return l.T("Something went wrong, but your work is unchanged. The details: %v", err)
}
