package text_test

import (
	"slices"
	"testing"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/importers"
)

func TestSearchSetsScriptCaseAndInflectionAside(t *testing.T) {
	var preparer prepare.Preparer
	defer preparer.Close()
	p := testkit.Succeed(preparer.Prepare(t.Context(), []*importers.Book{
		testkit.Book(t, "梦.txt", "他做了一個夢，夢見紅樓。\n红楼里没有梦。哈哈哈！"),
		testkit.Book(t, "ball.txt", "They DANCE in gloves, and she danced for love.\nLove’s dancers don't dance."),
	}, prepare.Settings{MinDocs: 1}, nil))(t)
	for query, want := range map[string][]string{
		"梦": {"夢", "夢", "梦"}, "紅樓": {"紅樓", "红楼"}, "哈哈": {"哈哈"}, "红楼。": {"紅樓。"},
		"Dance": {"DANCE", "danced", "dance"}, "FOR  love": {"for love"}, "don’t": {"don't"},
		"ove": nil, " ": nil, ".*": nil,
	} {
		var got []string
		for _, hit := range testkit.Succeed(p.Search(t.Context(), query))(t) {
			got = append(got, p.BookOf(hit.Passage).Text[hit.Start:hit.End])
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", query, got, want)
		}
	}
}
