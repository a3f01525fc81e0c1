package prepare

import (
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
)

// A book of ownVolume bytes is enough to find a cast in; shorter ones, such as
// a folder of chapters, are read together. maxVolume bounds the memory of discovery.
const (
	ownVolume = 120 << 10
	maxVolume = 8 << 20
)

// gather fills in p.Chapters, and returns the texts of each volume.
func (p *Prepared) gather() [][]string {
	var volumes [][]string
	var sizes []int
	pool := -1
	for b, book := range p.Books {
		own := -1
		volume := &own
		if len(book.Text) < ownVolume || p.Settings.Segmented {
			volume = &pool
		}
		for i, section := range book.Sections {
			if section.LeftOut {
				continue
			}
			if *volume < 0 || sizes[*volume] > maxVolume {
				*volume, volumes, sizes = len(volumes), append(volumes, nil), append(sizes, 0)
			}
			body := book.Text[p.Settings.startOf(section):section.End]
			p.Chapters = append(p.Chapters, text.Chapter{Book: b, Section: i, Volume: *volume, Text: len(volumes[*volume])})
			volumes[*volume] = append(volumes[*volume], body)
			sizes[*volume] += len(body)
		}
	}
	return volumes
}

// startOf returns where a section's analysed text begins. A heading counts only where every line does.
func (s Settings) startOf(section importers.Section) int {
	if s.Split == ByLine || s.Segmented {
		return section.Start
	}
	return section.Body
}
