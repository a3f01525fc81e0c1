// Package project is the whole of a user's work, and the .wenmai file that keeps it.
package project

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/importers"
)

// Extension ends the name of a project's file.
const Extension = ".wenmai"

// keptResults is how many of the latest runs stay, beside the pinned ones.
const keptResults = 10

// Project is the whole of a user's work. Its slices are replaced and never
// changed in place, so a copy is a snapshot that any goroutine may read.
type Project struct {
	Texts []Text
	Lists []List
	// Words lacks StopLists and Dictionary, which WordSettings fills in from Lists.
	Words pipeline.WordSettings
	Model pipeline.ModelSettings
	// Results are oldest first. Current indexes the one on show, if there are any.
	Results []Result
	Current int
	Quotes  []Quote
	Tags    []Tag
}

// Result is a run that is kept.
type Result struct {
	*pipeline.Run
	// Number counts the project's runs from 1, and is what the user knows this one by.
	Number int
	// Asked are the word settings as they were given, with no defaults filled in.
	Asked pipeline.WordSettings
}

// Quote is a passage that the user kept. It holds its own words, and so outlives any run.
type Quote struct {
	Text, Note string
	// Book and Chapter are titles, and Paragraph counts from 1 within the chapter.
	Book, Chapter string
	Paragraph     int
	// Topic is the name of the topic that was selected, if any.
	Topic string
	// Path is the book's, and Start the byte of its text at which the quote began.
	Path  string
	Start int
}

// Books returns the texts as they were read and edited.
func (p Project) Books() []*importers.Book {
	books := make([]*importers.Book, len(p.Texts))
	for i, text := range p.Texts {
		books[i] = text.Book
	}
	return books
}

// WordSettings returns Words with the lists that are switched on.
func (p Project) WordSettings() pipeline.WordSettings {
	settings := p.Words
	settings.StopLists, settings.Dictionary = nil, nil
	for _, list := range p.Lists {
		switch {
		case list.Off:
		case list.Dictionary:
			settings.Dictionary = append(settings.Dictionary, list.Entries...)
		default:
			settings.StopLists = append(settings.StopLists, pipeline.StopList{Name: list.Name(), Words: list.Read.Words})
		}
	}
	return settings
}

// Run returns the run on show, or nil.
func (p Project) Run() *pipeline.Run {
	if len(p.Results) == 0 {
		return nil
	}
	return p.Results[p.Current].Run
}

// WithResult adds a run and shows it. Of those that are not pinned, only the latest ten stay.
func (p Project) WithResult(run *pipeline.Run, asked pipeline.WordSettings) Project {
	number := 1
	if len(p.Results) > 0 {
		number = p.Results[len(p.Results)-1].Number + 1
	}
	all := append(slices.Clip(p.Results), Result{Run: run, Number: number, Asked: asked})
	p.Results = nil
	for i, result := range all {
		if result.Pinned || i >= len(all)-keptResults {
			p.Results = append(p.Results, result)
		}
	}
	p.Current = len(p.Results) - 1
	return p
}
