package analyses_test

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/analyses/clusters"
	"github.com/wenmai/wenmai/app/internal/analyses/compare"
	"github.com/wenmai/wenmai/app/internal/analyses/passages"
	"github.com/wenmai/wenmai/app/internal/analyses/trends"
	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
)

func TestFindingsFollowThePlantedActs(t *testing.T) {
	r := fixture.Fitted(t, fixture.Segmented(t, prepare.ByPassage, fixture.ThreeActs()), topics.Settings{Topics: 3, Iterations: 60})
	v := views.OfRun(r, locale.English)
	second := fixture.TopicOf(t, r, 1)
	inSecondAct := func(what string, passage int) {
		t.Helper()
		if chapter := r.Prepared.PieceOf(text.ChapterLevel, passage); chapter/20 != 1 {
			t.Errorf("%s leads to chapter %d", what, chapter+1)
		}
	}
	inSecondAct("the typical passage", r.TypicalPassages(second, 1)[0])
	inSecondAct("the sparkline's peak", r.OutlinePassage(second, floats.MaxIdx(r.Outline(second))))
	first, _ := r.NextStrong(second, 0, 1)
	inSecondAct("the next strong passage", first)
	if _, found := r.NextStrong(second, first, -1); found {
		t.Error("a strong passage comes before the first")
	}
	for _, by := range clusters.Likenesses(r) {
		inSecondAct("the likest chapter", clusters.Of(v).Similar(text.ChapterLevel, 30, by, 1).Target(0, 0).Passage)
	}
	var preparer prepare.Preparer
	meaning := testkit.Succeed(passages.SearchMeaning(t.Context(), r, testkit.Succeed(preparer.Query(t.Context(), r.Prepared, "t1w30 unicorn"))(t), 1))(t)
	inSecondAct("search by meaning", meaning.Passages[0].Index)
	if !slices.Equal(meaning.Unknown, []string{"unicorn"}) {
		t.Errorf("unknown words: %v", meaning.Unknown)
	}
	for _, byPosition := range []bool{false, true} {
		changes := trends.Of(v).Changes(trends.Options{ByPosition: byPosition, Smoothing: 2})
		for row := range 2 {
			chapter := changes.Target(row, 0).Chapter
			if chapter != 20 && chapter != 40 {
				t.Errorf("a change at chapter %d", chapter+1)
			}
		}
	}
	kin := testkit.Succeed(clusters.Cluster(t.Context(), r, r.Prepared.Overview(text.AllBooks)))(t)
	tags := testkit.Succeed(kin.Spread(t.Context(), annotation.Tagged{ByPiece: map[int]string{2: "early", 50: "late"}}))(t).Names
	if tags[10] != "early" || tags[45] != "late" {
		t.Errorf("tags: %v", tags)
	}
	c := compared(t, v, "21-40", "1-20, 41-60").Comparison
	if d := c.Pairs[0].Topics[second]; d.P > compare.Significance || d.Low <= 0 || d.A-d.B < 0.5 || !strings.HasPrefix(r.Prepared.Vocabulary[c.Words[0][0].ID], "t1") {
		t.Errorf("the second act against the rest: %+v", d)
	}
}
