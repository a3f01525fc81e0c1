package copies

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/importers"
)

// tales makes a chapter of each seed, of words in an order that no other has.
func tales(seeds ...uint64) string {
	words := strings.Fields("渡口 茶园 灯笼 石桥 渔网 账本 山路 药草 窗户 雨声 锅里 的水 门前 小船 天色 狗叫 。")
	var text strings.Builder
	for n, seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 1))
		fmt.Fprintf(&text, "第%d章\n", n+1)
		for range 800 {
			text.WriteString(words[random.IntN(len(words))])
		}
		text.WriteString("。\n")
	}
	return text.String()
}

func TestFind(t *testing.T) {
	edition := strings.NewReplacer("灯笼", "燈籠", "。", "，").Replace(tales(2, 3))
	collection := testkit.Book(t, "collection", tales(1, 2, 3, 4, 5))
	for _, c := range []struct {
		name, text string
		sections   []int
		whole      bool
	}{
		{"another edition of two tales", edition, []int{0, 1}, true},
		{"a selection with one in common", tales(6, 3, 7), []int{1}, false},
		{"other tales", tales(6, 7), nil, false},
	} {
		book := testkit.Book(t, c.name, c.text)
		found := testkit.Succeed(Find(t.Context(), []*importers.Book{book, collection}))(t)
		if c.sections == nil && len(found) == 0 {
			continue
		}
		if len(found) != 1 || found[0].Book != book || found[0].Original != collection || found[0].Whole != c.whole || !slices.Equal(found[0].Sections, c.sections) {
			t.Fatalf("%s: found %d copies: %.200v", c.name, len(found), fmt.Sprint(found))
		}
		without := testkit.Succeed(found[0].LeaveOut(book))(t)
		if left := testkit.Succeed(Find(t.Context(), []*importers.Book{without, collection}))(t); len(left) > 0 {
			t.Errorf("%s is still a copy when left out", c.name)
		}
	}
}
