package prepare

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/importers"
)

func TestResumedTextIsCutAgainOnlyWhereItMustBe(t *testing.T) {
	books := []*importers.Book{bookOfChapters("家", householdChapters...)}
	plain := Settings{}
	amended := Settings{Dictionary: []importers.Entry{{Word: "看海棠"}}}
	stopped := func(s Settings) Settings {
		s.Choices = s.Choices.With(Choice{Action: StopWord, Word: "天气"})
		return s
	}
	var preparer Preparer
	defer preparer.Close()
	afresh := func(s Settings) *Prepared {
		preparer.Resume(nil)
		return testkit.Succeed(preparer.Prepare(t.Context(), books, s, nil))(t)
	}
	for name, c := range map[string]struct {
		stored, next Settings
		shared       bool
	}{
		"a stop word":                     {plain, stopped(plain), true},
		"a stop word beside a dictionary": {amended, stopped(amended), true},
		"a dictionary added":              {plain, amended, false},
		"a dictionary removed":            {amended, plain, false},
		"a name marked":                   {plain, Settings{Choices: Choices{{Action: IsName, Word: "丫头"}}}, true},
		"a name rejected":                 {amended, Settings{Dictionary: amended.Dictionary, Choices: Choices{{Action: RejectWord, Word: "绾青"}}}, false},
		"headings taken in":               {plain, Settings{Split: ByLine}, false},
	} {
		stored, want := afresh(c.stored), afresh(c.next)
		preparer.Resume(stored)
		got := testkit.Succeed(preparer.Prepare(t.Context(), books, c.next, nil))(t)
		if diff := cmp.Diff(want, got, sameData); diff != "" {
			t.Errorf("%s: resuming changed the result:\n%s", name, diff)
		}
		if shared := got.Volumes[0] == stored.Volumes[0]; shared != c.shared {
			t.Errorf("%s: the stored volume was used: %v", name, shared)
		}
	}
}
