package speech

import (
	"context"
	_ "embed"
	"slices"
	"sort"
	"sync"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/speech/internal/chain"
	"github.com/wenmai/wenmai/app/internal/speech/internal/scene"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/internal/parallel"
)

// internal/train writes the weights, as docs/speech.md says.
var (
	//go:embed english.tsv
	englishWeights string
	//go:embed chinese.tsv
	chineseWeights string

	english, chinese = model(englishWeights), model(chineseWeights)
)

func model(tables string) func() scene.Model {
	return sync.OnceValue(func() scene.Model {
		m, err := scene.ParseModel(tables)
		if err != nil {
			panic(err) // The features changed, and the weights were not trained again.
		}
		return m
	})
}

func modelFor(s *scene.Scene) scene.Model {
	if s.Chinese {
		return chinese()
	}
	return english()
}

// attribution is a text's turns before any correction, with the scene of each chapter.
type attribution struct {
	scenes []*scene.Scene
	turns  Turns
}

func attribute(ctx context.Context, t *text.Text) (*attribution, error) {
	scenes, err := scene.Read(ctx, t)
	if err != nil {
		return nil, err
	}
	err = scene.Guess(ctx, scenes, func(s *scene.Scene) chain.Weights { return modelFor(s).First })
	if err != nil {
		return nil, err
	}
	byChapter := make([]Turns, len(scenes))
	err = parallel.Each(ctx, len(scenes), parallel.AllCores, func(_ context.Context, chapter int) error {
		byChapter[chapter] = decide(t, chapter, scenes[chapter], nil)
		return nil
	})
	return &attribution{scenes, slices.Concat(byChapter...)}, err
}

// decide returns a chapter's turns, given the speakers of some.
func decide(t *text.Text, chapter int, s *scene.Scene, given map[int]int) Turns {
	c := t.Chapters[chapter]
	hit := func(span scene.Span) text.Hit {
		later := sort.Search(c.EndPassage-c.FirstPassage-1, func(i int) bool { return t.Passages[c.FirstPassage+i].End > span.Start })
		return text.Hit{Passage: c.FirstPassage + later, Start: span.Start, End: span.End}
	}
	if given != nil {
		s = s.Given(given, modelFor(s).First)
	}
	turns := make(Turns, len(s.Turns))
	for k, answer := range s.Decide(modelFor(s).Second) {
		_, corrected := given[k]
		turn := Turn{Chapter: chapter, Speaker: answer.Speaker, Listener: answer.Listener, Basis: basisOf(answer, corrected)}
		for _, part := range s.Turns[k].Parts {
			turn.Parts = append(turn.Parts, hit(part))
		}
		if verb := s.Turns[k].Verb; verb.Start < verb.End {
			turn.Verb = hit(verb)
		}
		turns[k] = turn
	}
	return turns
}

func basisOf(answer scene.Answer, corrected bool) Basis {
	switch {
	case corrected:
		return Corrected
	case answer.Speaker == Nobody:
		return Unknown
	case answer.Named:
		return Named
	case answer.Tagged:
		return Referred
	}
	return Inferred
}

// correct decides again each chapter that has a correction, since one speaker tells who answers.
func (a *attribution) correct(t *text.Text, corrections []annotation.Annotation) Turns {
	given := map[int]map[int]int{}
	for _, correction := range corrections {
		hit, found := correction.Find(t)
		if !found {
			continue
		}
		chapter := t.Passages[hit.Passage].Chapter
		k := a.turns.In(chapter).At(hit.Start)
		if k < 0 {
			continue
		}
		if given[chapter] == nil {
			given[chapter] = map[int]int{}
		}
		given[chapter][k] = personCalled(t, correction.Speaker)
	}
	turns := slices.Clone(a.turns)
	for chapter, speakers := range given {
		copy(turns.In(chapter), decide(t, chapter, a.scenes[chapter], speakers))
	}
	return turns
}

// personCalled finds a name in the cast as it now stands, where it may have become an alias.
func personCalled(t *text.Text, name string) int {
	person, err := t.PersonNamed(name)
	if err != nil {
		return Nobody
	}
	return person
}
