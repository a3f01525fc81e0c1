package pipeline

import (
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/locale"
)

func TestLaterChoicesReplaceEarlierOnes(t *testing.T) {
	base := Choices{}.Stop("銀子").Merge("a", "b")
	got := base.Keep("银子").Merge("b", "a").Merge("c", "c").Stop(" ")
	if want := (Choices{{KeepWord, "银子", ""}, {MergeWord, "b", "a"}}); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if want := (Choices{{StopWord, "銀子", ""}, {MergeWord, "a", "b"}}); !slices.Equal(base, want) {
		t.Errorf("the original became %v", base)
	}
	if !(WordSettings{Choices: got.Forget("銀子").Without(got[1]), Names: RemoveNames}).Equal(WordSettings{}) {
		t.Error("choices that were taken back still count")
	}
}

func TestChoicesGoToRowsAndBack(t *testing.T) {
	choices := Choices{}.Stop("=1").Keep("诗").Merge("银两", "银子").MarkName("甲").NotName("乙").MergePeople("丙", "丁").SplitAlias("戊").Reject("己")
	for _, l := range []locale.Locale{locale.English, locale.Chinese} {
		rows := slices.Concat([][]string{{"My list"}, {}}, choices.Rows(l), [][]string{{"", " "}})
		if got, err := Choices(nil).WithRows("mine.xlsx", rows); err != nil || !slices.Equal(got, choices) {
			t.Errorf("%s: got %v, %v", l, got, err)
		}
	}
	_, err := choices.WithRows("mine.xlsx", [][]string{{"诗", " Leave Out"}, {"银两", "merge into"}})
	if err == nil || !strings.Contains(err.Error(), "Row 2 of “mine.xlsx”") {
		t.Errorf("got %v", err)
	}
}
