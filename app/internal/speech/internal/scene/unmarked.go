package scene

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	// inscription leads to what is written, or to the storyteller's own verse.
	inscription = regexp.MustCompile(`(?:[诗词赞赋联文书略表诏榜偈铭批][^，。]?[曰云道]|[写镌刻题印绣][着道的有是曰云]+[^，。]{0,6}|字|为证|正是|[常俗古][言语话][道云说]|[名号][曰唤叫为])[：:，]?$`)
	// narrationOpens begins a sentence that takes the story up again.
	narrationOpens = regexp.MustCompile(`^(?:[说言道][着毕罢讫完了未犹]|正说|话[犹未音说]|一[面壁边]说|一语未|于是|遂|当下|次日|[且却]说|只见|忽[见听然报]|众[人皆将官]|[二两三]人|[^，。！？你我]{1,5}(?:听[了说罢见得毕]|闻[言之]|见[了说他]|大[喜怒惊笑]|从之|然之|依言|答应|点头|只得|无奈|笑了))`)
)

// tailOf returns the last few words of a text.
func tailOf(s string) string { return s[max(0, len(s)-45):] }

func isInscription(lead string) bool {
	lead = strings.TrimRight(tailOf(lead), "\n"+blanks)
	return strings.ContainsAny(lead, "诗词赞赋联文书略表诏榜偈铭批写镌刻题印绣字证正常俗古名号") && inscription.MatchString(lead)
}

// withUnmarked adds the Chinese speech that has no marks: what follows a verb of
// speech and a colon or, in a chapter that hardly uses marks or colons, a comma.
func (r *reader) withUnmarked(marked []quotation) []quotation {
	all := r.unmarkedBetween(marked, colons)
	const few = 3
	if len(all) < few {
		if byCommas := r.unmarkedBetween(marked, colons+"，,"); len(byCommas) > len(all)+few {
			return byCommas
		}
	}
	return all
}

func (r *reader) unmarkedBetween(marked []quotation, pauses string) []quotation {
	var all []quotation
	from := 0
	for _, q := range marked {
		all = append(append(all, r.unmarkedIn(Span{from, q.outer.Start}, pauses)...), q)
		from = q.outer.End
	}
	return append(all, r.unmarkedIn(Span{from, len(r.source)}, pauses)...)
}

// speechStarts returns the bytes of some narration that follow a verb of speech and a pause.
func (r *reader) speechStarts(narration Span, pauses string) []int {
	var starts []int
	for i, c := range r.source[narration.Start:narration.End] {
		if isLetter(c) || !among(pauses, c) {
			continue
		}
		at := narration.Start + i
		start := at + utf8.RuneLen(c)
		if endsInSpeechVerb(r.source[:at]) && !isInscription(r.source[:start]) && strings.ContainsFunc(r.source[start:narration.End], isLetter) {
			starts = append(starts, start)
		}
	}
	return starts
}

func (r *reader) unmarkedIn(narration Span, pauses string) []quotation {
	var found []quotation
	starts := r.speechStarts(narration, pauses)
	for i := 0; i < len(starts); {
		start := starts[i]
		line, _, _ := strings.Cut(r.source[start:narration.End], "\n")
		// A verb of speech within the first sentence reports another's words.
		first := start + sentenceLength(line)
		i++
		for i < len(starts) && starts[i] < first {
			i++
		}
		limit := start + len(line)
		if i < len(starts) && starts[i] <= limit {
			limit = start + sentenceStart(r.source[start:starts[i]])
		} else if limit == narration.End && limit < len(r.source) {
			limit = start + sentenceStart(line)
		}
		if limit >= first && first > start {
			inner := r.withinSingleMarks(Span{start, r.speechEnd(first, limit)})
			found = append(found, quotation{Span: inner, outer: Span{start, inner.End}, tag: noTag})
		}
	}
	return found
}

// withinSingleMarks narrows a speech to its marks, where it has those that the book keeps for speech within speech.
func (r *reader) withinSingleMarks(s Span) Span {
	words, marked := strings.CutPrefix(r.source[s.Start:s.End], "‘")
	inside, _, _ := strings.Cut(words, "’")
	if !marked || inside == "" {
		return s
	}
	return Span{s.End - len(words), s.End - len(words) + len(inside)}
}

func sentenceLength(s string) int {
	at := strings.IndexAny(s, "。！？!?")
	if at < 0 {
		return len(s)
	}
	return len(s) - len(strings.TrimLeft(s[at:], stops))
}

// speechEnd takes in sentences until one reads as narration.
func (r *reader) speechEnd(end, limit int) int {
	for end < limit {
		sentence := r.source[end : end+sentenceLength(r.source[end:limit])]
		i, _ := slices.BinarySearchFunc(r.words, end, func(w word, at int) int { return w.Start - at })
		named := i < len(r.words) && r.words[i].named
		personal := strings.ContainsAny(sentence, "你我您咱俺吾汝？?！呢吗罢吧")
		if narrationOpens.MatchString(sentence) || named && !personal {
			break
		}
		end += len(sentence)
	}
	return end
}
