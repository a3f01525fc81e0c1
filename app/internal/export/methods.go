package export

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/assets"
	"github.com/wenmai/wenmai/modeling/analysis"
	"github.com/wenmai/wenmai/widgets/chart"
)

// paragraph gathers sentences and the works that they cite.
type paragraph struct {
	Study
	sentences []string
	cited     []string
}

func (p *paragraph) say(sentence string) { p.sentences = append(p.sentences, sentence) }

func (p *paragraph) cite(works ...reference) string {
	var short []string
	for _, work := range works {
		short, p.cited = append(short, work.short), append(p.cited, work.full)
	}
	return strings.Join(short, "; ")
}

// Methods returns a paragraph that describes the study for a thesis, then its references, one a line.
func Methods(s Study) string {
	p := &paragraph{Study: s}
	p.describeTexts()
	p.describeWords()
	p.describeModel()
	p.describeChecks()
	slices.Sort(p.cited)
	return s.Locale.Sentences(p.sentences...) + "\n\n" + s.Locale.T("References") + "\n" + strings.Join(p.cited, "\n") + "\n"
}

func (p *paragraph) describeTexts() {
	const mostNamed = 8
	l, prepared := p.Locale, p.Run.Prepared
	var titles []string
	characters := 0
	for _, book := range prepared.Books {
		titles, characters = append(titles, l.T("the text “%s”", book.Title)), characters+book.Characters
	}
	if len(titles) > mostNamed {
		titles = []string{l.T("a collection of %d texts", len(titles))}
	}
	p.say(l.T("The corpus was %s, %d characters in all, and was analysed with %s %s.", l.List(titles), characters, assets.AppName, assets.Version))

	switch documents := prepared.Corpus.Documents(); prepared.Settings.Split {
	case pipeline.ByChapter:
		p.say(l.T("Each chapter was one document (%d in all).", documents))
	case pipeline.ByFile:
		p.say(l.T("Each text was one document (%d in all).", documents))
	case pipeline.ByLine:
		p.say(l.T("Each line was one document (%d in all).", documents))
	default:
		p.say(l.T("It was cut, never across a chapter, into passages of about %d words, each of which was one document (%d in all).",
			prepared.Settings.PassageLength, documents))
	}
}

func (p *paragraph) describeWords() {
	l, prepared := p.Locale, p.Run.Prepared
	s := prepared.Settings
	p.describeSegmentation()
	if len(s.Dictionary) > 0 {
		p.say(l.T("A dictionary of our own added further words (%d).", len(s.Dictionary)))
	}
	if removed := p.removed(); len(removed) > 0 {
		p.say(l.T("We removed %s.", strings.Join(removed, l.T("; "))))
	}
	if !s.Segmented && s.Parts != pipeline.AllWords {
		p.say(l.T("Of the parts of speech, we kept %s.", strings.ToLower(l.Say(s.Parts.Label()))))
	}
	if !s.Segmented && s.Names == pipeline.MergeNames {
		p.say(l.T("The names of each character were counted as one word."))
	}
	if len(s.Choices) > 0 {
		p.say(l.N(len(s.Choices), "We made %d correction to single words and names.", "We made %d corrections to single words and names."))
	}
	p.say(l.T("This left %d occurrences of %d different words.", len(prepared.Corpus.Tokens), len(prepared.Vocabulary)))
}

func (p *paragraph) describeSegmentation() {
	l, s, vocabulary := p.Locale, p.Run.Prepared.Settings, p.Run.Prepared.Vocabulary
	if s.Segmented {
		p.say(l.T("The text had been segmented into words beforehand."))
		return
	}
	chinese := 0
	for _, word := range vocabulary {
		if strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
			chinese++
		}
	}
	// A few stray words do not make a language worth describing.
	stray := len(vocabulary) / 50
	switch {
	case chinese <= stray:
	case s.NoNewWords:
		p.say(l.T("Chinese was read as simplified characters and segmented with jieba (%s).", p.cite(jieba)))
	default:
		p.say(l.T("Chinese was read as simplified characters and segmented with jieba (%s), whose dictionary was extended with names and words found in the text.", p.cite(jieba)))
	}
	if len(vocabulary)-chinese > stray {
		p.say(l.T("English was split into words by the Unicode rules, lower-cased, and reduced to dictionary forms with WordNet (%s).", p.cite(miller)))
	}
}

// removed lists what was kept from the model.
func (p *paragraph) removed() []string {
	l, prepared := p.Locale, p.Run.Prepared
	s := prepared.Settings
	var removed, lists []string
	for _, list := range prepared.Lists {
		if list.Removed > 0 {
			lists = append(lists, l.Say(list.Label()))
		}
	}
	if len(lists) > 0 {
		removed = append(removed, l.T("stop words (%s)", l.List(lists)))
	}
	if !s.Segmented {
		for _, layer := range s.LeftOutLayers {
			removed = append(removed, strings.ToLower(l.Say(pipeline.LayerLabel(layer))))
		}
		if s.Names == pipeline.RemoveNames {
			removed = append(removed, l.T("the names of characters and places"))
		}
		if !s.KeepFiller {
			removed = append(removed, l.T("filler that is spread evenly through the text"))
		}
	}
	if s.MinDocs > 1 {
		removed = append(removed, l.T("words found in fewer than %d documents", s.MinDocs))
	}
	return removed
}

func (p *paragraph) describeModel() {
	l, m, method := p.Locale, p.Run.Model, p.Run.Method()
	works := methodReferences[m.Method]
	if method.Multiplicative && !m.Options.Multiplicative {
		works = append(slices.Clone(works), cichockiPhan)
	}
	p.say(l.T("Topics (K = %d) were found by %s, with random seed %s (for the method, see %s).",
		m.Topics(), findings.MethodName(l, m.Method), strconv.FormatUint(m.Options.Seed, 10), p.cite(works...)))
	if len(method.Weightings) > 1 {
		p.say(l.T("The weighting of words was: %s.", findings.WeightingName(l, m.Options.Weighting)))
	}
	if method.Priors {
		p.say(l.T("The prior α was %s, and β was %s.", prior(l, m.Options.Alpha, m.Alpha), prior(l, m.Options.Beta, m.Beta)))
	}
	if guides := len(m.Options.Guides); guides > 0 {
		p.say(l.T("Of the topics, %d grew from guide words that we chose.", guides))
	}
	if m.Converged {
		p.say(l.T("The fit met its stopping rule at iteration %d.", m.Iterations))
	} else {
		p.say(l.T("The fit was stopped at iteration %d, without meeting a test of convergence.", m.Iterations))
	}
	if m.Signed {
		p.say(l.T("Each topic's words were ranked by the size of their loadings."))
	} else {
		p.say(l.T("Each topic's words were ranked by relevance, with λ = %s (%s).", chart.Number(analysis.DefaultLambda), p.cite(sievertShirley)))
	}
}

func prior(l locale.Locale, given, fitted []float64) string {
	extent := func(values []float64, write func(float64) string) string {
		if low, high := slices.Min(values), slices.Max(values); low != high {
			return write(low) + "–" + write(high)
		}
		return write(values[0])
	}
	switch {
	case len(given) > 0:
		return l.T("fixed at %s", extent(given, func(x float64) string { return strconv.FormatFloat(x, 'g', 6, 64) }))
	case len(fitted) > 0:
		return l.T("learned from the text (%s)", extent(fitted, chart.Number))
	}
	return l.T("learned from the text")
}

func (p *paragraph) describeChecks() {
	l, run := p.Locale, p.Run
	if coherence := run.Measures().Overall.Coherence; finite(coherence) {
		p.say(l.T("The topics' mean NPMI coherence (%s) was %s.", p.cite(lauNewmanBaldwin), chart.Number(coherence)))
	}
	if run.Choice != nil {
		p.say(l.T("In all, %d candidate settings were compared by refitting.", len(run.Choice.Candidates)))
	}
	if run.Perplexity > 0 {
		p.say(l.T("Cross-validated perplexity was %s.", chart.Number(run.Perplexity)))
	}
	if run.Stability != nil {
		stable := 0
		for k := range run.Topics() {
			if run.Verdict(k).Stable() {
				stable++
			}
		}
		p.say(l.T("In %d refits on parts of the text, %d of the %d topics came back at least 70%% of the time.", run.Stability.Refits, stable, run.Topics()))
	}
	if c := run.Comparison; c != nil {
		p.say(l.T("Two groups of chapters, “%s” and “%s”, were compared by a permutation test on blocks of chapters, corrected for the number of topics (%s).",
			c.A.Text, c.B.Text, p.cite(westfallYoung)))
	}
}
