package project

import "github.com/wenmai/wenmai/app/internal/topics"

func labelFields(o object, n *topics.Notes) {
	o.value("title", &n.Title)
	o.value("topic_names", &n.Names)
	o.value("topic_notes", &n.TopicNotes)
	o.value("topic_colours", &n.Colours)
	o.value("parent", &n.Heritage.Parent)
	each(o, "bequests", &n.Heritage.Bequests, func(o object, b *topics.Bequest) {
		o.value("run", &b.Run)
		o.value("topic", &b.Topic)
		o.value("name", &b.Name)
		o.value("heir", &b.Heir)
		o.number("likeness", &b.Likeness)
	})
}
