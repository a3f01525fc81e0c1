package project

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/pipeline"
)

// Tag is the user's word for one book, chapter or passage, to be spread to those like it.
type Tag struct {
	Name string
	Place
}

// Place finds a piece by where it begins in its book, and so outlives any run.
type Place struct {
	Path  string
	Level pipeline.Level
	Start int
}

func placeOf(p *pipeline.Prepared, level pipeline.Level, piece int) Place {
	switch level {
	case pipeline.BookLevel:
		return Place{p.Books[piece].Path, level, 0}
	case pipeline.ChapterLevel:
		return Place{p.Books[p.Chapters[piece].Book].Path, level, p.Section(piece).Start}
	default:
		return Place{p.BookOf(piece).Path, level, p.Passages[piece].Start}
	}
}

// TagsIn returns the tags of a span's pieces, by piece.
func (p Project) TagsIn(text *pipeline.Prepared, span pipeline.Span) map[int]string {
	names, given := map[Place]string{}, map[int]string{}
	for _, tag := range p.Tags {
		names[tag.Place] = tag.Name
	}
	for piece := span.First; piece < span.End; piece++ {
		if name, ok := names[placeOf(text, span.Level, piece)]; ok {
			given[piece] = name
		}
	}
	return given
}

// WithTag tags a piece. An empty name removes its tag.
func (p Project) WithTag(text *pipeline.Prepared, level pipeline.Level, piece int, name string) Project {
	place := placeOf(text, level, piece)
	p.Tags = slices.DeleteFunc(slices.Clone(p.Tags), func(tag Tag) bool { return tag.Place == place })
	if name != "" {
		p.Tags = append(p.Tags, Tag{name, place})
	}
	return p
}
