package trendstab

import (
	"github.com/wenmai/wenmai/app/internal/analyses/company"
	"github.com/wenmai/wenmai/app/internal/present"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/app/internal/workspace"
)

// newCompanyView shows which topics surround each person of the cast, and when.
func newCompanyView(h kit.Host) kit.View {
	r, figure := &kit.RunView{Host: h}, kit.NewFigureView(h)
	people := kit.NewChooser(h, kit.Redraws[int](r))
	nobody := kit.EmptyView(h.Locale().T("No characters were found in this text. Mark their names on the Words tab, and run again."))
	offered := kit.NewLoader(h)
	var scope kit.Memo
	r.Draw = func(run *topics.Run, v views.RunView, selection workspace.Selection) {
		book, cast := selection.Book, run.Prepared.Cast
		kit.SetVisible(nobody, len(cast) == 0)
		kit.SetVisible(figure.Content, len(cast) > 0)
		if len(cast) == 0 {
			return
		}
		everyone := []kit.Option[int]{{Value: present.None, Label: h.Locale().T("The main characters")}}
		if scope.Changed(run.Prepared, book) {
			people.SetOptions(everyone)
		}
		kit.Load(&offered, kit.Keys(run.Prepared, book), kit.Infallible(func() []int { return run.Prepared.People(book, offeredPeople) }), func(persons []int) {
			for _, person := range persons {
				everyone = append(everyone, kit.Option[int]{Value: person, Label: cast[person].Name})
			}
			people.SetOptions(everyone)
		})
		person, span := people.Value(), run.Prepared.Overview(book)
		if person != present.None {
			figure.RoomForRows(0)
			figure.Table = func() present.Table { return company.Of(v).Character(person, span) }
			figure.Draw(kit.OfRun(run), kit.Keys(person, span), kit.Infallible(func() present.Figure { return company.Of(v).CharacterCourse(person, span) }))
		} else {
			figure.RoomForRows(min(len(cast), shownPeople))
			figure.Table = func() present.Table { return company.Of(v).Characters(book, offeredPeople) }
			figure.Draw(kit.OfRun(run), kit.Keys(book), kit.Infallible(func() present.Figure { return company.Of(v).CharacterHeatmap(book, shownPeople) }))
		}
	}
	return kit.View{Content: kit.Under(kit.Toolbar(people.Select, r.With(kit.BookChooser(h))), kit.Layered(figure.Content, nobody)), Update: r.Update}
}
