package views

import (
	"slices"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/widgets/chart"
)

// Ink returns topic k's colour, which is its own wherever it is drawn, and goes with it into the next run.
func (v RunView) Ink(k int) chart.Ink { return chart.Topic(v.Run.Colour(k)) }

// BequestNames lists some earlier topics by their names.
func (v RunView) BequestNames(bequests []topics.Bequest) string {
	return v.L.List(present.Each(len(bequests), func(i int) string { return v.L.T("“%s”", bequests[i].Name) }))
}

// Carried says which of the user's names and notes came from earlier runs. It is empty if none did.
func (v RunView) Carried() string {
	carried, _ := v.Run.Bequeathed()
	if len(carried) == 0 {
		return ""
	}
	return v.L.T("Names and notes carried over to the topics that match them (%d): %s.", len(carried), v.BequestNames(carried))
}

// Heirless says which found no topic to follow. It is empty if all did.
func (v RunView) Heirless() string {
	_, lost := v.Run.Bequeathed()
	if len(lost) == 0 {
		return ""
	}
	return v.L.T("No topic of this result takes the place of %s. What you wrote is kept with result #%d, and comes back if a later run finds the topic again.",
		v.BequestNames(lost), v.Run.Heritage.Parent)
}

// Forebear says where topic k's name and note came from. It is empty if they are not inherited.
func (v RunView) Forebear(k int) string {
	bequests := v.Run.Heritage.Bequests
	i := slices.IndexFunc(bequests, func(b topics.Bequest) bool { return b.Heir == k })
	if i < 0 {
		return ""
	}
	const closely = 0.8
	b := bequests[i]
	forebear := v.L.T("It follows topic %d of result #%d (likeness %.2f).", b.Topic+1, b.Run, b.Likeness)
	if b.Likeness < closely {
		return v.L.Sentences(forebear, v.L.T("Its words have changed, so check that the name still fits."))
	}
	return forebear
}
