package peopletab

import (
	"github.com/wenmai/wenmai/app/internal/analyses/network"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

// newCentralView lists the people of the same network, with their centralities.
func newCentralView(h kit.Host) kit.View {
	controls, table := newNetworkControls(h), kit.NewTableView(h)
	loader := kit.Loader{Host: h, Reading: table.Reading}
	return kit.View{
		Content: kit.Under(controls.content, table.Content),
		Update: withNetwork(&loader, controls.show, func(from kit.Source, v network.View) {
			table.Draw(from, kit.Keys(v.Whole), kit.Infallible(v.PeopleTable))
		}),
	}
}
