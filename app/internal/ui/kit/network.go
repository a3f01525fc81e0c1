package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

// NetworkView is a figure view whose Chart, where it is a chart.Network, lets the user drag nodes.
type NetworkView struct {
	*FigureView
	// Moved hears where a node was dropped, as fractions of the plot.
	Moved func(node int, x, y float64)
}

// NewNetworkView returns a view with no network yet.
func NewNetworkView(h Host) *NetworkView {
	n := &NetworkView{FigureView: NewFigureView(h)}
	grip := &nodeGrip{view: n}
	grip.ExtendBaseWidget(grip)
	n.Content = Under(n.Header(), Layered(n.Chart, grip))
	return n
}

// Mark outlines a node and a link, either of which may be present.None.
func (n *NetworkView) Mark(node, link int) {
	drawn, ok := n.Figure.Chart.(chart.Network)
	if !ok {
		return
	}
	drawn.Nodes, drawn.Links = slices.Clone(drawn.Nodes), slices.Clone(drawn.Links)
	for i := range drawn.Nodes {
		drawn.Nodes[i].Selected = i == node
	}
	for i := range drawn.Links {
		drawn.Links[i].Selected = i == link
	}
	n.Chart.SetChart(drawn)
}

// nodeGrip lies over the chart and takes only drags, so that clicks and hovering still reach that.
type nodeGrip struct {
	widget.BaseWidget
	view *NetworkView
	// drag is nil between drags.
	drag *nodeDrag
}

type nodeDrag struct {
	network chart.Network
	plot    chart.Rect
	// node is present.None for a drag that began on none.
	node int
}

func (g *nodeGrip) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

func (g *nodeGrip) begin(at fyne.Position) *nodeDrag {
	drag := &nodeDrag{node: present.None}
	network, ok := g.view.Figure.Chart.(chart.Network)
	if !ok {
		return drag
	}
	scene := network.Layout(float64(g.Size().Width), float64(g.Size().Height), widgets.ChartTheme())
	if hit, found := scene.HitAt(float64(at.X), float64(at.Y)); found && hit.Series == 0 {
		drag.network, drag.plot, drag.node = network, scene.Plot, hit.Index
	}
	return drag
}

// Dragged implements fyne.Draggable.
func (g *nodeGrip) Dragged(event *fyne.DragEvent) {
	if g.drag == nil {
		g.drag = g.begin(event.Position.Subtract(event.Dragged))
	}
	drag := g.drag
	if drag.node == present.None {
		return
	}
	drag.network.Nodes = slices.Clone(drag.network.Nodes) // The last are still being drawn.
	node := &drag.network.Nodes[drag.node]
	node.X = min(max((float64(event.Position.X)-drag.plot.X)/drag.plot.Width, 0), 1)
	node.Y = min(max((float64(event.Position.Y)-drag.plot.Y)/drag.plot.Height, 0), 1)
	node.Pinned = true
	g.view.Chart.SetChart(drag.network)
}

// DragEnd implements fyne.Draggable.
func (g *nodeGrip) DragEnd() {
	drag := g.drag
	g.drag = nil
	if drag != nil && drag.node != present.None && g.view.Moved != nil {
		node := drag.network.Nodes[drag.node]
		g.view.Moved(drag.node, node.X, node.Y)
	}
}
