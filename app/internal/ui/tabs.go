package ui

import (
	"slices"

	"fyne.io/fyne/v2/container"

	"github.com/wenmai/wenmai/app/internal/workspace"
)

type tabID int

// The tabs, in order. Those from topicsTab on need a result.
const (
	textsTab tabID = iota
	wordsTab
	topicsTab
	heatmapTab
	matrixTab
	trendsTab
	mapTab
	readTab
	compareTab
	qualityTab
)

type tab struct {
	*page
	item *container.TabItem
}

// tabs holds every tab, and shows those that have something to show.
type tabs struct {
	w       *Window
	content *container.AppTabs
	all     []tab
	// latest is the number of the newest result, to notice when another comes.
	latest int

	// Other views lead to these, once their tabs are built.
	texts   *textsView
	words   *wordsView
	read    *readView
	compare *pager
	// place folds files into the topics on show.
	place func(paths []string)
}

func newTabs(w *Window) *tabs {
	t := &tabs{w: w, content: container.NewAppTabs(), latest: latestResult(w.ws)}
	add := func(label string, build func(*Window) view) {
		p := newPage(label, func() view { return build(w) })
		t.all = append(t.all, tab{p, container.NewTabItem(label, p.holder)})
	}
	add(w.l.T("Texts"), newTextsView)
	add(w.l.T("Words"), newWordsView)
	add(w.l.T("Topics"), newTopicsView)
	add(w.l.T("Heatmap"), newHeatmapView)
	add(w.l.T("Matrix"), newMatrixView)
	add(w.l.T("Trends"), newTrendsView)
	add(w.l.T("Map"), newMapView)
	add(w.l.T("Read"), newReadView)
	add(w.l.T("Compare"), newCompareView)
	add(w.l.T("Quality"), newQualityView)
	t.content.OnSelected = func(*container.TabItem) {
		if !w.updating {
			w.quietly(func() { t.update(0) })
		}
	}
	return t
}

func latestResult(ws *workspace.Workspace) int {
	if results := ws.Project().Results; len(results) > 0 {
		return results[len(results)-1].Number
	}
	return 0
}

func (t *tabs) current() tabID {
	return tabID(max(0, slices.IndexFunc(t.all, func(tab tab) bool { return tab.item == t.content.Selected() })))
}

// show brings a tab forward, if it is on offer.
func (t *tabs) show(id tabID) {
	t.w.quietly(func() {
		t.content.Select(t.all[id].item)
		t.update(0)
	})
}

func (t *tabs) update(change workspace.Change) {
	hasRun := t.w.ws.Project().Run() != nil
	var items []*container.TabItem
	for i, tab := range t.all {
		// Quality comes early, to draw the first fit's curve.
		if id := tabID(i); id < topicsTab || hasRun || id == qualityTab && t.w.ws.Fitting() {
			items = append(items, tab.item)
		} else {
			tab.drop()
		}
	}
	if !slices.Equal(items, t.content.Items) {
		selected := t.content.Selected()
		t.content.SetItems(items)
		t.content.SelectIndex(max(0, slices.Index(items, selected)))
	}
	if !hasRun {
		t.read, t.compare, t.place = nil, nil, nil
		clear(t.w.extras)
	}
	latest := latestResult(t.w.ws)
	if latest > t.latest && t.current() < topicsTab {
		t.content.Select(t.all[topicsTab].item)
	}
	t.latest = latest
	for i, tab := range t.all {
		tab.update(change, tabID(i) == t.current())
	}
}
