package comparetab

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/analyses/compare"
	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
	"github.com/wenmai/wenmai/widgets"
)

// sight is what is shown of a comparison: one of these, or else the index of a pair of groups.
type sight int

const (
	allGroups sight = -1 - iota
	numbers
	eachBook
	keywords
)

// rowsThatFit is how many topics the smallest window can label without scrolling.
const rowsThatFit = 18

// groupsView tests whether books, groups or chapter ranges differ in their topics.
type groupsView struct {
	kit.RunView
	fields            *groupFields
	sight             *kit.Chooser[sight]
	again             *widget.Button
	result            kit.Loader
	finding, cautions *widgets.Paragraph
	figure            *kit.FigureView
	table             *kit.TableView
	content, waiting  fyne.CanvasObject
	// shown is the comparison on show, and from its run.
	shown compare.View
	from  kit.Source
	// proposed and proposedText are what the fields were last filled for.
	proposed, proposedText kit.Memo
}

func newGroupsView(h kit.Host) kit.View {
	l := h.Locale()
	g := &groupsView{
		result: kit.Loader{Host: h, Reading: kit.Caution("")}, finding: widgets.NewParagraph(""), cautions: kit.Caution(""),
		figure: kit.NewFigureView(h), table: kit.NewTableView(h),
		waiting: kit.EmptyView(l.T("Give two or more groups of chapters and press Compare. A group is a range such as 1-80, a book's title, several titles between commas, a tag from the Texts tab, or, from the list, what a person says or the passages that name them.")),
	}
	g.RunView = kit.RunView{Host: h, Draw: g.draw}
	g.fields = newGroupFields(h, func() { g.ask(g.fields.request()) })
	g.sight = kit.NewChooser(h, func(sight) { g.showSight() })
	g.again = widget.NewButtonWithIcon(l.T("Test again"), theme.ViewRefreshIcon(), func() {
		groups := g.shown.Comparison.Groups
		g.ask(&compare.Groups{A: groups[0].Text, B: groups[1].Text})
	})
	more := kit.NewMenuButton(h, l.T("More groups"), theme.ContentAddIcon(), func() []*fyne.MenuItem {
		return g.fields.menu(h.Workspace().Project().Run().Prepared.Text)
	})
	controls := kit.Toolbar(kit.PrimaryButton(l.T("Compare"), nil, g.fields.submit), more, g.sight.Select)
	care := container.NewBorder(nil, nil, nil, container.NewCenter(g.again), kit.CloseTogether(g.finding, g.cautions))
	top := kit.Column(container.NewPadded(g.fields.content), controls, g.result.Reading, care)
	g.content = kit.Under(top, kit.Layered(g.figure.Content, g.table.Content, g.waiting))
	return kit.View{Content: g.content, Update: g.Update}
}

func (g *groupsView) ask(groups *compare.Groups) {
	kit.SetText(g.result.Reading, "")
	g.Host.Workspace().Ask(compare.Analysis, groups, func(err error) {
		kit.SetText(g.result.Reading, explain.Error(g.Host.Locale(), err))
	})
}

func (g *groupsView) draw(run *topics.Run, _ views.RunView, _ workspace.Selection) {
	asked := g.Host.Workspace().Study(g.Host.Locale()).Has(compare.Analysis)
	kit.SetVisible(g.waiting, !asked)
	if asked && len(g.fields.entries) > 0 {
		kit.LoadResult(&g.result, compare.Analysis, g.show)
		return
	}
	for _, part := range []fyne.CanvasObject{g.sight.Select, g.again, g.finding, g.cautions, g.figure.Content, g.table.Content} {
		kit.SetVisible(part, false)
	}
	g.result.Memo.Forget()
	g.propose(run, nil)
	if asked {
		kit.LoadResult(&g.result, compare.Analysis, g.show)
	}
}

func (g *groupsView) show(from kit.Source, v compare.View) {
	l, c := v.L, v.Comparison
	if !from.Run.SameFit(g.Host.Workspace().Project().Run()) {
		return
	}
	g.shown, g.from = v, from
	g.propose(from.Run, present.Each(len(c.Groups), func(i int) string { return c.Groups[i].Text }))
	kit.SetText(g.finding, l.Sentences(v.Finding()...))
	kit.SetText(g.cautions, l.Sentences(v.Cautions()...))
	kit.SetVisible(g.again, c.Outdated)

	options := []kit.Option[sight]{{Value: 0, Label: l.T("Show the topics")}}
	if c.Several() {
		options = []kit.Option[sight]{{Value: allGroups, Label: l.T("Show all the groups")}}
		for pair := range c.Pairs {
			options = append(options, kit.Option[sight]{Value: sight(pair), Label: v.PairTitle(pair)})
		}
	}
	options = append(options, kit.Option[sight]{Value: numbers, Label: l.T("Show the numbers")})
	if c.Design().WholeBooks {
		options = append(options, kit.Option[sight]{Value: eachBook, Label: l.T("Show each book")})
	}
	options = append(options, kit.Option[sight]{Value: keywords, Label: l.T("Show the words")})
	regrouped := len(g.sight.Options) != len(options)
	g.sight.SetOptions(options)
	if regrouped {
		g.sight.Set(options[0].Value)
	}
	kit.SetVisible(g.sight.Select, true)
	g.showSight()
}

func (g *groupsView) showSight() {
	v, chosen := g.shown, g.sight.Value()
	keys := kit.Keys(v.Comparison, chosen)
	tables := map[sight]func() present.Table{eachBook: v.Books, keywords: v.Keywords, numbers: func() present.Table {
		table := v.Table()
		table.Reading = "" // The conclusion stands above it.
		return table
	}}
	table, isTable := tables[chosen]
	kit.SetVisible(g.figure.Content, !isTable)
	kit.SetVisible(g.table.Content, isTable)
	g.figure.Table = v.Table
	g.figure.Chart.SetMinSize(fyne.Size{})
	switch {
	case isTable:
		g.table.Draw(g.from, keys, kit.Infallible(table))
	case chosen == allGroups:
		if v.Run.Topics() > rowsThatFit {
			g.figure.RoomForRows(v.Run.Topics())
		}
		g.figure.Draw(g.from, keys, kit.Infallible(v.Means))
	default:
		if v.Comparison.Several() {
			g.figure.Table = v.PairTable
		}
		g.figure.Draw(g.from, keys, kit.Infallible(func() present.Figure { return v.Differences(int(chosen)) }))
	}
	g.content.Refresh()
}

// propose fills the fields, but leaves what the user has typed while the text and the groups are
// as before. A new run on the same text, which has no comparison yet, keeps the last groups.
func (g *groupsView) propose(run *topics.Run, groups []string) {
	t := run.Prepared.Text
	newText := g.proposedText.Changed(t.Books[0], len(t.Chapters))
	if groups == nil && newText {
		first, second := t.Halves()
		groups = []string{first, second}
	}
	if groups == nil || !g.proposed.Changed(strings.Join(groups, "\n")) && !newText {
		return
	}
	names := append(t.GroupNames(), compare.PersonGroups(g.Host.Locale(), t)...)
	g.fields.names = names[:min(len(names), kit.ListLimit)]
	g.fields.set(groups)
}
