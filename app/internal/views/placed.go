package views

import (
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/widgets/chart"
)

// FewKnownWords is the number of known words under which a piece's topics are mostly a guess.
const FewKnownWords = 10

// Placed says how well a run's topics cover new text. The placement's own Run gives its tables and figures.
func (v RunView) Placed(placement *topics.Placement) string {
	return v.L.T("The topics do not know %s of the new text's content words, which are left out.", chart.Percent(placement.Unknown))
}

// PlacedCautions returns the reasons for care with new text.
func (v RunView) PlacedCautions(placement *topics.Placement) []string {
	const tooMany = 0.3
	var cautions, none, few []string
	if placement.Unknown > tooMany {
		cautions = append(cautions, v.L.T("That is a large part, so the new text probably has themes that these topics cannot show."))
	}
	placed := OfRun(placement.Run, v.L)
	for chapter, known := range placement.Run.Lengths(text.ChapterLevel) {
		switch {
		case placed.Section(chapter).Kind == importers.Matter:
		case known == 0:
			none = append(none, placed.Chapter(chapter))
		case known < FewKnownWords:
			few = append(few, placed.Chapter(chapter))
		}
	}
	if len(none) > 0 {
		cautions = append(cautions, v.L.T("Parts with no word that the topics know, which get no topics (%d): %s.", len(none), v.firstOf(none)))
	}
	if len(few) > 0 {
		cautions = append(cautions, v.L.T("Parts with fewer than %d known words, whose topics are little more than a guess (%d): %s.", FewKnownWords, len(few), v.firstOf(few)))
	}
	return cautions
}

func (v TextView) firstOf(labels []string) string {
	const most = 5
	if len(labels) > most {
		return v.L.List(labels[:most]) + "…"
	}
	return v.L.List(labels)
}
