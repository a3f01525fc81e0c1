package compare

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/speech"
	"github.com/wenmai/wenmai/app/internal/study"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling/analysis"
)

// claim is how strongly a group holds a word. Where groups overlap, the word goes
// to the strongest, and to none if two are as strong.
type claim int

const (
	unclaimed claim = iota
	byChapter
	byMention
	bySpeech
)

// personGroup matches "speech=黛玉" or "with: Emma", in either language.
var personGroup = regexp.MustCompile(`^\s*(?i:(speech|对白|對白)|with|提到)\s*[=＝:：]\s*(.+)$`)

// PersonGroups returns the groups that a text's main people make, as the user would type them.
func PersonGroups(l locale.Locale, t *text.Text) []string {
	const offered = 15
	var groups []string
	for _, person := range t.Cast[:min(offered, len(t.Cast))] {
		groups = append(groups, l.T("speech=%s", person.Name), l.T("with=%s", person.Name))
	}
	return groups
}

// share is a group as the words that it holds.
type share struct {
	text.Group
	claim  claim
	person int
	// named marks the passages that name the person.
	named []bool

	// topics and lengths have a row for each chapter. counts is as in findKeywords.
	topics  *mat.Dense
	lengths []float64
	counts  []int
}

func parseShare(r *topics.Run, described string) (*share, error) {
	p := r.Prepared
	s := &share{
		Group: text.Group{Text: strings.TrimSpace(described)}, claim: byChapter,
		topics: mat.NewDense(len(p.Chapters), r.Topics(), nil), lengths: make([]float64, len(p.Chapters)), counts: make([]int, len(p.Vocabulary)+1),
	}
	var err error
	match := personGroup.FindStringSubmatch(described)
	if match == nil {
		s.Group, err = p.ParseGroup(described)
		return s, err
	}
	s.person, err = p.PersonNamed(match[2])
	if err != nil {
		return nil, err
	}
	if match[1] != "" {
		s.claim = bySpeech
		return s, nil
	}
	s.claim, s.named = byMention, make([]bool, len(p.Passages))
	for _, passage := range p.Mentions(s.person, p.Span(text.PassageLevel, text.AllBooks)) {
		s.named[passage] = true
	}
	return s, nil
}

func (s *share) holds(chapter int, word speech.Word) bool {
	switch s.claim {
	case bySpeech:
		return word.Turn != nil && word.Turn.Speaker == s.person
	case byMention:
		return s.named[word.Passage]
	default:
		_, within := slices.BinarySearch(s.Chapters, chapter)
		return within
	}
}

// holder returns the one group that a word goes to, or nil.
func holder(shares []*share, chapter int, word speech.Word) *share {
	var best *share
	strongest := unclaimed
	for _, s := range shares {
		if s.claim < strongest || !s.holds(chapter, word) {
			continue
		}
		best = s
		if s.claim == strongest {
			best = nil
		}
		strongest = s.claim
	}
	return best
}

// deal gives each word of a chapter to its group, with its topic.
func deal(r *topics.Run, turns speech.Turns, shares []*share, chapter int) {
	p := r.Prepared
	modelled := map[int]prepare.Word{}
	passages := p.PassagesOf(text.ChapterLevel, chapter)
	for passage := passages.First; passage < passages.End; passage++ {
		for word := range p.Words(passage) {
			modelled[word.Start] = word
		}
	}
	for word := range turns.Words(p.Text, chapter) {
		s := holder(shares, chapter, word)
		if s == nil {
			continue
		}
		seen, ok := modelled[word.Start]
		if !ok {
			s.counts[len(p.Vocabulary)]++
			continue
		}
		s.counts[seen.ID]++
		s.lengths[chapter]++
		if row := s.topics.RawRowView(chapter); r.Model.Signed {
			floats.Add(row, r.TopicsOf(text.PassageLevel).RawRowView(word.Passage)) // A word has no loadings of its own.
		} else {
			row[r.TokenTopic(word.Passage, seen.Position)]++
		}
	}
}

// testPeople compares groups of which some are a person's speech, or the passages
// that name a person. Each group's words within a chapter are one row of the test.
func testPeople(ctx context.Context, s study.Study, described []string) (*Comparison, error) {
	r, chapters := s.Run, len(s.Run.Prepared.Chapters)
	var shares []*share
	for _, description := range described {
		parsed, err := parseShare(r, description)
		if err != nil {
			return nil, err
		}
		shares = append(shares, parsed)
	}
	turns, err := speech.Of(ctx, r.Prepared.Text, s.Annotations)
	if err != nil {
		return nil, err
	}
	for chapter := range chapters {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		deal(r, turns, shares, chapter)
	}
	c := &Comparison{}
	values, rows := mat.NewDense(len(shares)*chapters, r.Topics(), nil), make([][]int, len(shares))
	var lengths []float64
	var counts [][]int
	for g, each := range shares {
		group := text.Group{Text: each.Text}
		for chapter, length := range each.lengths {
			if length > 0 {
				floats.ScaleTo(values.RawRowView(g*chapters+chapter), 1/length, each.topics.RawRowView(chapter))
				group.Chapters, rows[g] = append(group.Chapters, chapter), append(rows[g], g*chapters+chapter)
			}
		}
		if len(rows[g]) < 2 {
			return nil, locale.E("“%s” has words of its own in fewer than two chapters, which is too little to compare.", each.Text)
		}
		if each.claim == bySpeech {
			c.Turns, c.Attributed = len(turns), turns.Attributed()
		}
		lengths, counts = append(lengths, each.lengths...), append(counts, each.counts)
		c.Groups, c.Sizes = append(c.Groups, group), append(c.Sizes, sum(each.counts))
	}
	c.Words = keywordsOf(counts)
	c.Pairs, err = analysis.ComparePairs(ctx, values, lengths, make([]int, len(lengths)), rows)
	return c, err
}

func sum(counts []int) int {
	total := 0
	for _, count := range counts {
		total += count
	}
	return total
}

// OfPeople reports whether some group is a person's, and so holds only parts of its chapters.
func (c *Comparison) OfPeople() bool { return c.Sizes != nil }

// peopleNotes says how the words were dealt to groups of people.
func (v View) peopleNotes() []string {
	l, c := v.L, v.Comparison
	notes := []string{l.T("A word counts for one group only: speech comes before the passages that name someone, and those before chapters. Passages that name both people are left out.")}
	if c.Turns > 0 {
		notes = append(notes, l.T("The speaker is known for %d of the %d turns of speech, and the rest count as nobody's.", c.Attributed, c.Turns))
	}
	return notes
}
