package kit

import (
	"context"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/study"
)

// LoadResult works an analysis out as the project last asked for it, and shows its
// result, of type R. It does nothing if what the analysis looks at is as before.
func LoadResult[R study.Result](l *Loader, a study.Analysis, show func(Source, R)) {
	s := l.Host.Workspace().Study(l.Host.Locale())
	from := Source{Text: s.Prepared}
	if a.Needs == study.NeedsRun {
		from = OfRun(s.Run)
	}
	record, _ := s.Records.Of(a.ID)
	Load(l, Keys(from, record, AnnotationsKey(s.Annotations)), func(ctx context.Context) (study.Result, error) {
		return a.Result(ctx, s, nil)
	}, func(result study.Result) { show(from, result.(R)) })
}

// LoadLost finds which of the user's annotations have no place in the text as it now stands.
func LoadLost(l *Loader, show func(all, lost []annotation.Annotation)) {
	s := l.Host.Workspace().Study(l.Host.Locale())
	Load(l, Keys(s.Prepared, AnnotationsKey(s.Annotations)), func(ctx context.Context) ([]annotation.Annotation, error) {
		var lost []annotation.Annotation
		for _, a := range s.Annotations {
			if s.Prepared == nil || ctx.Err() != nil {
				break
			}
			_, found := a.Find(s.Prepared.Text)
			if !found {
				lost = append(lost, a)
			}
		}
		return lost, ctx.Err()
	}, func(lost []annotation.Annotation) { show(s.Annotations, lost) })
}

// AnnotationsKey tells one list of annotations from another, as a project replaces its list at every change.
func AnnotationsKey(annotations []annotation.Annotation) *annotation.Annotation {
	if len(annotations) == 0 {
		return nil
	}
	return &annotations[len(annotations)-1]
}
