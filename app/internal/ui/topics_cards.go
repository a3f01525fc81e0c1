package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/widgets"
	"github.com/wenmai/wenmai/widgets/chart"
)

const (
	cardWidth, cardHeight = 240, 180
	cardGap               = 8
)

// cardGrid is a card for each topic, in as many columns as fit. Only the cards
// in sight are drawn, and the arrow keys move the selection.
type cardGrid struct {
	widget.BaseWidget
	w        *Window
	scroll   *container.Scroll
	sheet    *fyne.Container
	cards    []*card
	columns  int
	run      *pipeline.Run
	lambda   float64
	selected int
}

func newCardGrid(w *Window) *cardGrid {
	g := &cardGrid{w: w, columns: 3}
	g.sheet = container.New(cardLayout{g})
	g.scroll = container.NewVScroll(g.sheet)
	g.scroll.OnScrolled = func(fyne.Position) { g.drawVisible() }
	g.ExtendBaseWidget(g)
	return g
}

// CreateRenderer implements fyne.Widget.
func (g *cardGrid) CreateRenderer() fyne.WidgetRenderer { return widget.NewSimpleRenderer(g.scroll) }

// Resize implements fyne.CanvasObject.
func (g *cardGrid) Resize(size fyne.Size) {
	g.columns = max(1, int(size.Width/(cardWidth+cardGap)))
	g.BaseWidget.Resize(size)
	g.drawVisible()
}

func (g *cardGrid) show(run *pipeline.Run, lambda float64, selected int) {
	moved := selected != g.selected || !run.SameFit(g.run)
	g.run, g.lambda, g.selected = run, lambda, selected
	if len(g.cards) != run.Topics() {
		for k := len(g.cards); k < run.Topics(); k++ {
			g.cards = append(g.cards, newCard(g, k))
			g.sheet.Objects = append(g.sheet.Objects, g.cards[k])
		}
		clear(g.cards[run.Topics():])
		clear(g.sheet.Objects[run.Topics():])
		g.cards, g.sheet.Objects = g.cards[:run.Topics()], g.sheet.Objects[:run.Topics()]
		g.scroll.Refresh()
	}
	if top, height := g.top(selected), g.scroll.Size().Height; moved && height > 0 {
		g.scroll.ScrollToOffset(fyne.NewPos(0, min(top, max(g.scroll.Offset.Y, top+cardHeight+cardGap-height))))
	}
	g.drawVisible()
}

func (g *cardGrid) top(k int) float32 { return float32(k/g.columns) * (cardHeight + cardGap) }

func (g *cardGrid) drawVisible() {
	from, to := g.scroll.Offset.Y-2*cardHeight, g.scroll.Offset.Y+g.Size().Height+cardHeight
	for k, c := range g.cards {
		inSight := from < g.top(k) && g.top(k) < to
		if setVisible(c, inSight); inSight {
			c.draw()
		}
	}
}

// FocusGained implements fyne.Focusable.
func (g *cardGrid) FocusGained() {}

// FocusLost implements fyne.Focusable.
func (g *cardGrid) FocusLost() {}

// TypedRune implements fyne.Focusable.
func (g *cardGrid) TypedRune(rune) {}

// TypedKey implements fyne.Focusable.
func (g *cardGrid) TypedKey(event *fyne.KeyEvent) {
	if step, ok := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -g.columns, fyne.KeyDown: g.columns}[event.Name]; ok {
		g.w.selectTopic(g.selected + step)
	} else {
		g.w.dialogKey(event)
	}
}

type cardLayout struct{ *cardGrid }

func (l cardLayout) MinSize(cards []fyne.CanvasObject) fyne.Size {
	return fyne.NewSize(cardWidth, l.top(len(cards)+l.columns-1))
}

func (l cardLayout) Layout(cards []fyne.CanvasObject, size fyne.Size) {
	step := (size.Width - cardGap) / float32(l.columns)
	for k, c := range cards {
		c.Move(fyne.NewPos(cardGap+float32(k%l.columns)*step, l.top(k)))
		c.Resize(fyne.NewSize(step-cardGap, cardHeight))
	}
}

// card is a topic's cloud, name, share and course through the text.
type card struct {
	widget.BaseWidget
	grid          *cardGrid
	topic         int
	frame         *canvas.Rectangle
	cloud, course *widgets.ChartView
	name          *widgets.Paragraph
	share         *widget.Label
	figure, spark findings.Figure
	drawn, framed memo
}

func newCard(g *cardGrid, topic int) *card {
	c := &card{
		grid: g, topic: topic, frame: canvas.NewRectangle(nil), name: heading(""), share: widget.NewLabel(""),
		cloud: widgets.NewChartView(nil), course: widgets.NewChartView(nil),
	}
	c.frame.CornerRadius, c.name.MaxLines = 6, 1
	c.name.OnTapped = func() { c.Tapped(nil) }
	c.cloud.OnTapped = func(tap widgets.Tap) { c.tapChart(tap, c.figure) }
	c.course.OnTapped = func(tap widgets.Tap) { c.tapChart(tap, c.spark) }
	c.cloud.OnSecondaryTapped = func(tap widgets.Tap) {
		c.Tapped(nil)
		var items []*fyne.MenuItem
		if tap.Found {
			items = g.w.targetMenu(g.run, c.figure.Target(tap.Hit))
		}
		whole := func() findings.Figure { return findings.Of(g.run, g.w.l).Cloud(topic, g.lambda) }
		g.w.popUp(tap.At, append(items, g.w.figureMenu(whole)...)...)
	}
	c.Hidden = true
	c.ExtendBaseWidget(c)
	return c
}

// CreateRenderer implements fyne.Widget.
func (c *card) CreateRenderer() fyne.WidgetRenderer {
	label := sized(0, 24, container.New(layout.NewCustomPaddedLayout(-3, -3, 0, 0), container.NewBorder(nil, nil, nil, c.share, c.name)))
	body := container.NewBorder(nil, column(label, sized(0, 16, c.course)), nil, nil, c.cloud)
	c.restyle()
	return themedRenderer{widget.NewSimpleRenderer(container.NewStack(c.frame, container.New(layout.NewCustomPaddedLayout(5, 5, 5, 5), body))), c.restyle}
}

func (c *card) restyle() {
	c.frame.StrokeColor, c.frame.StrokeWidth = theme.Color(theme.ColorNameInputBorder), 1
	if c.topic == c.grid.selected {
		c.frame.StrokeColor, c.frame.StrokeWidth = widgets.ChartTheme().Color(chart.Topic(c.topic)), 2.5
	}
}

func (c *card) draw() {
	g := c.grid
	v := findings.Of(g.run, g.w.l)
	setText(c.name, v.Topic(c.topic))
	if c.drawn.changed(g.run.Model, g.lambda) {
		c.figure, c.spark = v.Tile(c.topic, g.lambda), v.Sparkline(c.topic)
		c.cloud.SetChart(c.figure.Chart)
		c.course.SetChart(c.spark.Chart)
		c.share.SetText(chart.Percent(g.run.Model.Shares[c.topic]))
	}
	if c.framed.changed(c.topic == g.selected) {
		c.restyle()
		c.frame.Refresh()
	}
}

// Tapped implements fyne.Tappable.
func (c *card) Tapped(*fyne.PointEvent) {
	c.grid.w.window.Canvas().Focus(c.grid)
	c.grid.w.selectTopic(c.topic)
}

// tapChart selects the topic first, so that a click anywhere on a card does not leave the tab.
func (c *card) tapChart(tap widgets.Tap, figure findings.Figure) {
	if tap.Found && c.topic == c.grid.selected {
		c.grid.w.follow(c.grid.run, figure.Target(tap.Hit))
	} else {
		c.Tapped(nil)
	}
}
