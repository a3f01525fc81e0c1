package speech

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/text"
)

// serial repeats a text's chapters, each round with a cast and words of its own.
func serial(t *text.Text, rounds int) *text.Text {
	long := &text.Text{Books: t.Books}
	for range rounds {
		chapters, passages, entries, people := len(long.Chapters), len(long.Passages), len(long.Entries), len(long.Cast)
		for _, c := range t.Chapters {
			c.FirstPassage, c.EndPassage, c.Volume = c.FirstPassage+passages, c.EndPassage+passages, c.Volume+len(long.Volumes)
			long.Chapters = append(long.Chapters, c)
		}
		for _, p := range t.Passages {
			p.Chapter += chapters
			long.Passages = append(long.Passages, p)
		}
		for _, e := range t.Entries {
			if e.Person >= 0 {
				e.Person += people
			}
			long.Entries = append(long.Entries, e)
		}
		for _, entryOf := range t.EntryOf {
			entryOf = slices.Clone(entryOf)
			for form := range entryOf {
				entryOf[form] += int32(entries)
			}
			long.EntryOf = append(long.EntryOf, entryOf)
		}
		long.Volumes, long.Cast = append(long.Volumes, t.Volumes...), append(long.Cast, t.Cast...)
	}
	return long
}

// BenchmarkSpeakers attributes 红楼梦, and serials of 5 and 25 times its chapters and people.
func BenchmarkSpeakers(b *testing.B) {
	source := testkit.Succeed(os.ReadFile(testkit.Shared(b, "corpus/novels/hongloumeng.txt")))(b)
	novel := fixture.Prepared(b, prepare.Settings{}, testkit.Book(b, "红楼梦.txt", string(source))).Text
	for _, rounds := range []int{1, 5, 25} {
		t := serial(novel, rounds)
		b.Run(fmt.Sprintf("chapters=%d/people=%d", len(t.Chapters), len(t.Cast)), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				testkit.Succeed(attribute(b.Context(), t))(b)
			}
		})
	}
}
