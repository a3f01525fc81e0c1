package workspace

import (
	"fmt"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/project"
	"github.com/wenmai/wenmai/app/internal/topics"
)

// keep shows a new run, with the labels that it inherits.
func (w *Workspace) keep(lineage project.Lineage, asked prepare.Settings) {
	w.set(w.project.WithHeir(lineage, asked), Results)
	run := w.project.Run()
	found := locale.M("Found %d topics in %.1f s.", run.Topics(), max(run.FitSeconds, 0.1))
	if carried, lost := run.Bequeathed(); len(carried)+len(lost) > 0 {
		found = locale.M("%s Of your names and notes, %d of %d were carried over.", found, len(carried), len(carried)+len(lost))
	}
	w.tell(found)
}

// Rename names a topic of the run on show. An empty name brings back the automatic one.
func (w *Workspace) Rename(topic int, name string) {
	w.labelTopic("name", topic, func(r *topics.Run) *topics.Run {
		if named := r.WithName(topic, name); named.Name(topic) != r.Name(topic) {
			return named
		}
		return r
	})
}

// NoteTopic sets the note on a topic of the run on show.
func (w *Workspace) NoteTopic(topic int, note string) {
	w.labelTopic("note", topic, func(r *topics.Run) *topics.Run {
		if noted := r.WithNote(topic, note); noted.Note(topic) != r.Note(topic) {
			return noted
		}
		return r
	})
}

// Recolour gives a topic of the run on show a colour of the palette.
func (w *Workspace) Recolour(topic, colour int) {
	w.labelTopic("colour", topic, func(r *topics.Run) *topics.Run { return r.WithColour(topic, colour) })
}

// NameRun names a kept run.
func (w *Workspace) NameRun(run *topics.Run, title string) {
	if p, kept := w.withNotes(run, func(r *topics.Run) *topics.Run { return r.WithTitle(title) }); kept {
		w.edit("", p, Results)
	}
}

// RemoveRun drops a kept run that is not on show, for good.
func (w *Workspace) RemoveRun(number int) {
	if _, kept := w.project.Numbered(number); kept {
		w.set(w.project.WithoutResult(number), Results)
	}
}

// labelTopic makes an edit, unless change returns the run as it is. Successive ones of one kind are undone together.
func (w *Workspace) labelTopic(kind string, topic int, change func(*topics.Run) *topics.Run) {
	run := w.project.Run()
	if run == nil || topic >= run.Topics() || change(run) == run {
		return
	}
	p, _ := w.withNotes(run, change)
	w.edit(fmt.Sprint(kind, " ", p.Results[p.Current].Number, " ", topic), p, Results)
}
