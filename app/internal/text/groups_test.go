package text_test

import (
	"slices"
	"testing"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/importers"
)

func TestGroupsAsPeopleTypeThem(t *testing.T) {
	later := fixture.PlantedBook("Rich, Poor 2", 2, 4, 2, nil)
	for s := range later.Sections {
		later.Sections[s].Number += 80
	}
	volumes := fixture.PlantedBook("1984", 3, 4, 2, nil)
	volumes.Sections[2].Number, volumes.Sections[3].Number = 1, 2
	gapped := fixture.PlantedBook("紅樓夢", 1, 6, 2, nil)
	gapped.Sections[1].LeftOut = true
	one := fixture.Segmented(t, prepare.ByPassage, gapped)
	shelf := fixture.Segmented(t, prepare.ByPassage, []*importers.Book{gapped, later, volumes}...)
	for _, c := range []struct {
		in    *prepare.Prepared
		texts []string
		want  []int
	}{
		{one, []string{"1-4", " 1 – 4 ", "１－４", "1~4", "1～4", "第1至4回", "第1回-第4回", "Chapters 1 to 4", "1,3，4", "1、3-4;", "《红楼梦》1-4", "紅樓夢：1—4"}, []int{0, 1, 2}},
		{one, []string{"5-", "5,6"}, []int{3, 4}},
		{one, []string{"season=Winter", "winter", "Season: winter"}, []int{2, 4}},
		{one, []string{"", "2", "4-1", "1-7", "Moby Dick", "1-3x"}, nil},
		{shelf, []string{"rich, poor 2", "Rich, Poor 2 81-84"}, []int{5, 6, 7, 8}},
		{shelf, []string{"1984 3-4, 红楼梦 1", "红楼梦 1; 1984 3, 4"}, []int{0, 11, 12}},
		{shelf, []string{"1984"}, []int{9, 10, 11, 12}},
		{shelf, []string{"1-3"}, nil},
	} {
		for _, typed := range c.texts {
			group, err := c.in.ParseGroup(typed)
			if (err != nil) != (c.want == nil) || err == nil && !slices.Equal(group.Chapters, c.want) {
				t.Errorf("%q: got %v, %v; want %v", typed, group.Chapters, err, c.want)
			}
		}
	}
	for _, name := range shelf.GroupNames() {
		if _, err := shelf.ParseGroup(name); err != nil {
			t.Errorf("%q is offered, but: %v", name, err)
		}
	}
}
