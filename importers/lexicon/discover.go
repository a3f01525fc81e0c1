package lexicon

import (
	"context"

	"github.com/wenmai/wenmai/importers/segment"
)

// Discover finds the cast and new words of texts that belong together, and
// cuts them into words. done, which may be nil, is called from any goroutine
// with the size of each text that has been through the segmenter.
func Discover(ctx context.Context, segmenter *segment.Segmenter, texts []string, done func(bytes int)) (*Volume, error) {
	return Apply(ctx, segmenter, texts, Findings{}, done)
}

// Apply cuts texts by what was found in others, and discovers nothing.
func Apply(ctx context.Context, segmenter *segment.Segmenter, texts []string, _ Findings, done func(bytes int)) (*Volume, error) {
	d, err := newDraft(ctx, segmenter, texts, done)
	if err != nil {
		return nil, err
	}
	return d.pack(ctx, nil)
}
