package project

import (
	"slices"

	"github.com/wenmai/wenmai/importers/lexicon"
)

func aliasFields(o object, a *lexicon.Alias) {
	o.value("name", &a.Name)
	o.value("bearer", &a.Bearer)
	o.value("merged", &a.Merged)
	o.value("title", &a.Title)
	o.value("first_text", &a.FirstText)
	o.value("end_text", &a.EndText)
	o.value("mentions", &a.Mentions)
	o.value("ground", &a.Ground)
	o.value("text", &a.Text)
	o.value("start", &a.Start)
	o.value("end", &a.End)
}

// peopleField keeps the rows of a list of people.
func peopleField(o object, rows *[][]string) {
	o.value("people", rows)
	if slices.ContainsFunc(*rows, func(names []string) bool { return len(names) == 0 || slices.Contains(names, "") }) {
		o.fail(require(false, "list of people"))
	}
}
