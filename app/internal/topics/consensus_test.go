package topics_test

import (
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/app/internal/views"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling/analysis"
)

func threeThemes(t *testing.T, chapters int) *prepare.Prepared {
	return fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("Planted", 1, chapters, 3, nil))
}

func TestOnlyGibbsAtItsOwnLimitsIsAConsensusByDefault(t *testing.T) {
	p := threeThemes(t, 10)
	for want, settings := range map[int][]topics.Settings{
		96: {{}, {Method: "lda-gibbs"}},
		1:  {{Chains: 1}, {Iterations: 500}, {Tolerance: new(0.0)}, {Method: "plsa"}, {Method: "lsa"}},
		5:  {{Chains: 5, Iterations: 500}, {Chains: 5, Method: "lda-vem"}},
		16: {{Topics: 100}},
	} {
		for _, s := range settings {
			_, options, err := s.Resolve(p)
			if err != nil || options.Chains != want {
				t.Errorf("%+v gives %d chains, want %d (%v)", s, options.Chains, want, err)
			}
		}
	}
}

func TestTopicsOfShuffledTextLookWeakAndRealOnesDoNot(t *testing.T) {
	p := threeThemes(t, 10)
	shuffled := *p
	shuffled.Corpus = analysis.Shuffle(p.Corpus, 7)
	shuffled.PassageCorpus = shuffled.Corpus
	for prepared, planted := range map[*prepare.Prepared]bool{p: true, &shuffled: false} {
		r := fixture.Fitted(t, prepared, topics.Settings{Topics: 3, Chains: 8})
		v := views.OfRun(r, locale.English)
		for k := range r.Topics() {
			if r.Verdict(k).WellSupported() != planted || strings.Contains(v.Topic(k), "(weak)") == planted {
				t.Errorf("%s: %s", v.Topic(k), v.Verdict(k))
			}
		}
		if warns(r.Warnings(), "No topic holds") == planted {
			t.Errorf("planted: %t; warnings: %v", planted, v.Warnings())
		}
	}
}

func TestATextOfAFewHundredWordsIsCalledTooShort(t *testing.T) {
	for chapters, short := range map[int]bool{2: true, 6: false} {
		if r := fixture.Fitted(t, threeThemes(t, chapters), topics.Settings{Topics: 3, Chains: 8}); warns(r.Warnings(), "too short") != short {
			t.Errorf("%d words are called too short: %t", len(r.Prepared.Corpus.Tokens), !short)
		}
	}
}

func TestAGuidedTopicIsMarkedAndNeverCalledSupported(t *testing.T) {
	guide := []string{"t2w0", "t2w1"}
	r := fixture.Fitted(t, threeThemes(t, 10), topics.Settings{Topics: 3, Chains: 4, Guides: [][]string{guide}})
	k := fixture.TopicOf(t, r, 2)
	verdict, label := r.Verdict(k), views.OfRun(r, locale.English).Topic(k)
	if !slices.Equal(r.GuideWords(k), guide) || !strings.Contains(label, "(guided)") || verdict.WellSupported() || verdict.Weak() {
		t.Errorf("%s: %+v", label, verdict)
	}
	own := r.Model.TopicWord.At(r.Prepared.WordID(guide[0]), k) + r.Model.TopicWord.At(r.Prepared.WordID(guide[1]), k)
	if verdict.GuideWeight != own || own > 0.5 {
		t.Errorf("the guide's words weigh %v, and are said to weigh %v", own, verdict.GuideWeight)
	}
}

func TestASmallGuidedSubjectIsNotPaddedWithOtherWords(t *testing.T) {
	r := fixture.Fitted(t, threeThemes(t, 10), topics.Settings{Topics: 4, Chains: 4, Guides: [][]string{{"c30"}}})
	k := r.Model.GuidedTopics[0]
	if shown := r.OnSubject(k, r.TopWords(k, 30)); len(shown) == 0 || len(shown) > 2 || shown[0].Text != "c30" {
		t.Errorf("a word that keeps no company is shown with %v", shown)
	}
}

func TestThemesAcrossBooks(t *testing.T) {
	first, second := fixture.PlantedBook("First", 1, 10, 3, nil), fixture.PlantedBook("Second", 2, 10, 3, nil)
	second.Text = strings.ReplaceAll(second.Text, "t0w", "u0w")
	p := fixture.Segmented(t, prepare.ByPassage, first, second)
	ofOneBook := func(s topics.Settings) (count int) {
		r := fixture.Fitted(t, p, s)
		for k := range r.Topics() {
			if floats.Max(r.InBooks(k)) >= 0.85 {
				count++
			}
		}
		return count
	}
	if got := ofOneBook(topics.Settings{Topics: 4, Chains: 4}); got != 2 {
		t.Errorf("segmented text, which is not thinned by default, has %d topics of one book", got)
	}
	if got := ofOneBook(topics.Settings{Topics: 4, Chains: 4, AcrossBooks: topics.On}); got != 0 {
		t.Errorf("thinning leaves %d topics of one book", got)
	}

	second.Text = strings.NewReplacer("t1w", "u1w", "t2w", "u2w", " c", " d").Replace(second.Text)
	foreign := fixture.Fitted(t, fixture.Segmented(t, prepare.ByPassage, first, second), topics.Settings{Topics: 2, Iterations: 10, AcrossBooks: topics.On})
	if foreign.Model.Thinned != 0 || !warns(foreign.Warnings(), "almost no words in common") {
		t.Errorf("of books with no words in common, %v was kept", foreign.Model.Thinned)
	}
}

func TestThinningIsTheDefaultForSeveralNovelsAlone(t *testing.T) {
	across := func(chapters int, kind importers.SectionKind) bool {
		p := *fixture.Segmented(t, prepare.ByPassage, fixture.PlantedBook("First", 1, chapters, 3, nil), fixture.PlantedBook("Second", 2, chapters, 3, nil))
		p.Settings.Segmented = false
		for _, book := range p.Books {
			for i := range book.Sections {
				book.Sections[i].Kind = kind
			}
		}
		return topics.Settings{}.Across(&p)
	}
	if novels, stories, rows := across(55, importers.Chapter), across(10, importers.Chapter), across(55, importers.Row); !novels || stories || rows {
		t.Errorf("novels: %t, stories: %t, rows: %t", novels, stories, rows)
	}
}
