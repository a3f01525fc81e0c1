package present

import "github.com/wenmai/wenmai/widgets/chart"

// Figure is a chart with its meaning.
type Figure struct {
	// Title is also the chart's own, where it has room for one. Reading says how to read it.
	Title, Reading string
	Chart          chart.Chart
	// Lead says where a click on a mark leads. It may be nil.
	Lead func(chart.Hit) Target
}

// Target returns what a click on the chart leads to.
func (f Figure) Target(hit chart.Hit) Target {
	if f.Lead == nil {
		return Nowhere()
	}
	return f.Lead(hit)
}

// Gallery is a set of like pictures, which a workbook shows on a sheet of their own.
type Gallery struct {
	Title, Reading string
	Pictures       []Picture
}

// Picture is a chart, with what stands for it where it cannot be seen.
type Picture struct {
	Chart       chart.Chart
	Description string
}
