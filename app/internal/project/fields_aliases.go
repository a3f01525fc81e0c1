package project

import "github.com/wenmai/wenmai/importers/lexicon"

func aliasFields(o object, a *lexicon.Alias) {
	o.value("name", &a.Name)
	o.value("bearer", &a.Bearer)
	o.value("merged", &a.Merged)
	o.value("title", &a.Title)
	o.value("first_text", &a.FirstText)
	o.value("end_text", &a.EndText)
	o.value("ground", &a.Ground)
	o.value("text", &a.Text)
	o.value("start", &a.Start)
	o.value("end", &a.End)
}
