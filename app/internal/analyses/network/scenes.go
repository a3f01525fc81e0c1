package network

import (
	"context"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/text"
)

// Bond is what two people must share to be tied.
type Bond string

// The bonds.
const (
	Paragraph Bond = "paragraph"
	Sentence  Bond = "sentence"
	Passage   Bond = "passage"
	// Conversation ties the speaker of a turn to its listener.
	Conversation Bond = "conversation"
)

// Bonds lists the bonds, the default first.
func Bonds() []Bond { return []Bond{Paragraph, Sentence, Passage, Conversation} }

// Label names the bond, for a list to choose from.
func (b Bond) Label() locale.Message {
	switch b {
	case Sentence:
		return locale.M("Same sentence")
	case Passage:
		return locale.M("Same passage")
	case Conversation:
		return locale.M("Conversation")
	default:
		return locale.M("Same paragraph")
	}
}

// counted says what a tie of this bond counts.
func (b Bond) counted() locale.Message {
	switch b {
	case Sentence:
		return locale.M("sentences that name both people")
	case Passage:
		return locale.M("passages that name both people")
	case Conversation:
		return locale.M("turns in which one speaks to the other")
	default:
		return locale.M("paragraphs that name both people")
	}
}

// mention is one place where a person is named.
type mention struct {
	person, chapter int
	text.Hit
}

// with returns the text from the earlier of two mentions to the later.
func (m mention) with(other mention) text.Hit {
	return text.Hit{Passage: min(m.Passage, other.Passage), Start: min(m.Start, other.Start), End: max(m.End, other.End)}
}

// scene is one stretch of text, with the first mention of each of its people.
type scene []mention

func (s scene) of(person int) (mention, bool) {
	at := slices.IndexFunc(s, func(m mention) bool { return m.person == person })
	if at < 0 {
		return mention{}, false
	}
	return s[at], true
}

// sightings are the mentions in some chapters, and the scenes that they make, in reading order.
type sightings struct {
	mentions []mention
	scenes   []scene
	// turns are those of the chapters, where scenes are made of them.
	turns speech.Turns
}

func survey(ctx context.Context, s study.Study, chapters []int, by Bond) (*sightings, error) {
	t, seen := s.Prepared.Text, &sightings{}
	for _, chapter := range chapters {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		passages := t.PassagesOf(text.ChapterLevel, chapter)
		for passage := passages.First; passage < passages.End; passage++ {
			for token := range t.Tokens(passage) {
				if token.Person >= 0 {
					seen.mentions = append(seen.mentions, mention{token.Person, chapter, text.Hit{Passage: passage, Start: token.Start, End: token.End}})
				}
			}
		}
	}
	if by != Conversation {
		seen.scenes = scenesOf(t, seen.mentions, by)
		return seen, nil
	}
	turns, err := speech.Of(ctx, t, s.Annotations)
	for _, chapter := range chapters {
		seen.turns = append(seen.turns, turns.In(chapter)...)
	}
	seen.scenes = exchanges(seen.turns)
	return seen, err
}

// exchanges makes a scene of each turn whose speaker and listener are known.
func exchanges(turns speech.Turns) []scene {
	var scenes []scene
	for _, turn := range turns {
		if turn.Speaker != speech.Nobody && turn.Listener != speech.Nobody && turn.Speaker != turn.Listener {
			scenes = append(scenes, scene{{turn.Speaker, turn.Chapter, turn.Parts[0]}, {turn.Listener, turn.Chapter, turn.Parts[0]}})
		}
	}
	return scenes
}

func scenesOf(t *text.Text, mentions []mention, by Bond) []scene {
	var scenes []scene
	// lastScene counts from 1 the scene in which each person was last seen.
	lastScene := make([]int, len(t.Cast))
	for i, named := range mentions {
		if i == 0 || by.parts(t, mentions[i-1], named) {
			scenes = append(scenes, nil)
		}
		if lastScene[named.person] != len(scenes) {
			lastScene[named.person] = len(scenes)
			scenes[len(scenes)-1] = append(scenes[len(scenes)-1], named)
		}
	}
	return scenes
}

// parts reports whether a scene ends between one mention and the next.
func (b Bond) parts(t *text.Text, last, next mention) bool {
	if last.chapter != next.chapter {
		return true
	}
	between := t.BookOf(next.Passage).Text[last.End:next.Start]
	switch b {
	case Passage:
		return last.Passage != next.Passage
	case Sentence:
		return strings.Contains(between, "\n") || len(text.SentenceStarts(between)) > 1
	default:
		return strings.Contains(between, "\n")
	}
}

// scenesWith counts, for each person of a cast, the scenes that they share with one of them.
func (s *sightings) scenesWith(person, cast int) []int {
	shared := make([]int, cast)
	for _, each := range s.scenes {
		if _, there := each.of(person); !there {
			continue
		}
		for _, named := range each {
			shared[named.person]++
		}
	}
	shared[person]++ // They come first, even before one who is never without them.
	return shared
}
