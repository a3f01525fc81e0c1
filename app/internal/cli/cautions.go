package cli

import (
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/export"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// caution warns of all that the head of a run's report does, and returns that.
func (c *console) caution(run *topics.Run) []string {
	cautions := export.Study{Study: study.Study{Prepared: run.Prepared, Run: run, Locale: c.Locale}}.Cautions()
	for _, caution := range cautions {
		if !slices.ContainsFunc(c.warned, func(said string) bool { return strings.HasPrefix(said, caution) }) {
			c.warn(caution)
		}
	}
	return list(cautions)
}
