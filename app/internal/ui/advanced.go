package ui

import (
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"github.com/wenmai/wenmai/app/internal/explain"
	"github.com/wenmai/wenmai/app/internal/findings"
	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/pipeline"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
	"github.com/wenmai/wenmai/importers/lexicon"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/widgets"
)

// advanced is the dialog of settings that most users never need. It edits
// copies, which the workspace takes when the user agrees.
type advanced struct {
	w     *Window
	words pipeline.WordSettings
	model pipeline.ModelSettings
	// readers take what was typed into the copies.
	readers []func() error
	problem *widgets.Paragraph
}

func (w *Window) showAdvanced() {
	p := w.ws.Project()
	a := &advanced{w: w, words: p.Words, model: p.Model, problem: kit.Caution("")}
	columns := container.NewGridWithColumns(2, kit.Scrolled(a.wordSettings()), kit.Scrolled(a.modelSettings()))
	apply := func() {
		w.ws.ChangeModel("", func(s *pipeline.ModelSettings) { *s = a.model })
		w.ws.ChangeWords("", func(s *pipeline.WordSettings) { *s = a.words })
	}
	defaults := func() {
		a.model = pipeline.ModelSettings{Method: p.Model.Method, Topics: p.Model.Topics}
		a.words = pipeline.WordSettings{
			Names: p.Words.Names, Choices: p.Words.Choices, NoChineseList: p.Words.NoChineseList, NoEnglishList: p.Words.NoEnglishList,
		}
		apply()
	}
	kit.Ask(w, w.l.T("Advanced settings"), 1000, kit.Column(kit.Sized(0, 490, columns), a.problem),
		kit.CancelAnswer(w), kit.Answer{Label: w.l.T("Back to the defaults"), Do: defaults}, kit.Answer{Label: w.l.T("OK"), Allowed: a.read, Do: apply})
}

func (a *advanced) read() bool {
	var err error
	for _, read := range a.readers {
		if err == nil {
			err = read()
		}
	}
	if err != nil {
		kit.SetText(a.problem, explain.Error(a.w.l, err))
	}
	return err == nil
}

func (a *advanced) count(name, placeholder string, value int, set func(int), help string) fyne.CanvasObject {
	entry := kit.NewEntry(a.w, placeholder, nil)
	entry.SetText(kit.NumberOrBlank(value))
	a.readers = append(a.readers, func() error {
		count, ok := kit.TypedCount(entry.Text)
		if !ok {
			return locale.E("“%s” must be a whole number, 1 or more, or else empty.", name)
		}
		set(count)
		return nil
	})
	return kit.Setting(name, entry, help)
}

func (a *advanced) numbers(name, placeholder string, values []float64, set func([]float64), help string) fyne.CanvasObject {
	typed := make([]string, len(values))
	for i, value := range values {
		typed[i] = strconv.FormatFloat(value, 'g', -1, 64)
	}
	entry := kit.NewEntry(a.w, placeholder, nil)
	entry.SetText(strings.Join(typed, ", "))
	a.readers = append(a.readers, func() error {
		numbers, ok := kit.TypedNumbers(entry.Text)
		if !ok || slices.ContainsFunc(numbers, func(n float64) bool { return !(n >= 0) }) {
			return locale.E("“%s” must be a number such as 0.1, and not negative, or else empty.", name)
		}
		set(numbers)
		return nil
	})
	return kit.Setting(name, entry, help)
}

func (a *advanced) tick(label string, on bool, set func(bool)) *widget.Check {
	tick := kit.NewCheck(a.w, label, set)
	tick.Checked = on
	return tick
}

// choice binds a list to a setting. The first option stands for the setting's zero value.
func choice[T comparable](w *Window, value *T, options ...kit.Option[T]) fyne.CanvasObject {
	var zero T
	options[0].Value = zero
	c := kit.NewChooser(w, func(chosen T) { *value = chosen }, options...)
	c.Set(*value)
	return kit.Sized(0, 0, c.Select)
}

func (a *advanced) wordSettings() fyne.CanvasObject {
	w, l, s := a.w, a.w.l, &a.words
	var parts []kit.Option[pipeline.PartsOfSpeech]
	for _, p := range pipeline.AllPartsOfSpeech() {
		parts = append(parts, kit.Option[pipeline.PartsOfSpeech]{Value: p, Label: l.Say(p.Label())})
	}
	layers := kit.Row()
	for _, layer := range []lexicon.Layer{lexicon.Narration, lexicon.Dialogue, lexicon.Verse, lexicon.Commentary} {
		layers.Add(a.tick(l.Say(pipeline.LayerLabel(layer)), !slices.Contains(s.LeftOutLayers, layer), func(on bool) {
			s.LeftOutLayers = slices.DeleteFunc(slices.Clone(s.LeftOutLayers), func(other lexicon.Layer) bool { return other == layer })
			if !on {
				s.LeftOutLayers = slices.Sorted(slices.Values(append(s.LeftOutLayers, layer)))
			}
		}))
	}
	type split = kit.Option[pipeline.Split]
	return kit.Column(
		kit.Heading(l.T("The text")),
		kit.Setting(l.T("Cut the text into"), choice(w, &s.Split, split{Value: pipeline.ByPassage, Label: l.T("Passages")},
			split{Value: pipeline.ByChapter, Label: l.T("Chapters")},
			split{Value: pipeline.ByFile, Label: l.T("Whole files")},
			split{Value: pipeline.ByLine, Label: l.T("Lines")}),
			l.T("Topics are words that occur in the same pieces. Passages give the clearest ones.")),
		a.count(l.T("Passage length"), l.T("automatic"), s.PassageLength, func(n int) { s.PassageLength = n },
			l.T("In words. Shorter passages give narrower topics.")),
		a.count(l.T("Rare words"), l.T("automatic"), s.MinDocs, func(n int) { s.MinDocs = n },
			l.T("Leave out words found in fewer pieces than this. 1 keeps all.")),
		kit.Setting(l.T("Parts of speech"), choice(w, &s.Parts, parts...), l.T("Nouns alone often give topics that are easier to name.")),
		kit.Setting("", layers, l.T("Untick a layer to leave it out, and see whether a theme lives only in the poems, say.")),
		kit.Setting("", a.tick(l.T("Leave out filler"), !s.KeepFiller, func(on bool) { s.KeepFiller = !on }),
			l.T("Words spread evenly through this text carry no theme.")),
		kit.Setting("", a.tick(l.T("Find new words"), !s.NoNewWords, func(on bool) { s.NoNewWords = !on }),
			l.T("Keeps together Chinese words that the dictionary lacks.")),
		kit.Setting("", a.tick(l.T("The text is already cut into words"), s.Segmented, func(on bool) { s.Segmented = on }),
			l.T("Takes whatever stands between spaces as a word, and changes nothing.")),
	)
}

func (a *advanced) modelSettings() fyne.CanvasObject {
	w, l, s, method := a.w, a.w.l, &a.model, a.model.ChosenMethod()
	settings := kit.Column(kit.Heading(findings.MethodName(l, method.Name)))
	if method.Priors {
		var presets []kit.Option[string]
		for _, preset := range modeling.Presets(1) {
			presets = append(presets, kit.Option[string]{Value: preset.Name, Label: findings.PriorName(l, preset.Name)})
		}
		guides := kit.NewGuidesEntry(a.w, s.Guides)
		a.readers = append(a.readers, func() error { s.Guides = kit.TypedGuides(guides.Text); return nil })
		settings.Objects = append(settings.Objects,
			kit.Setting(l.T("Themes to look for"), guides, kit.GuidesHelp(l)),
			kit.Setting(l.T("Priors"), choice(w, &s.Prior, presets...), l.T("How mixed passages and topics are expected to be. Learning them is nearly always best.")),
			a.numbers("α", l.T("as the priors say"), s.Alpha, func(v []float64) { s.Alpha = v },
				l.T("Smaller means fewer topics in a passage. One number, or one for each topic.")),
			a.numbers("β", l.T("as the priors say"), s.Beta, func(v []float64) { s.Beta = v }, l.T("Smaller means fewer words in a topic.")))
	}
	if len(method.Weightings) > 1 {
		var weightings []kit.Option[modeling.Weighting]
		for _, weighting := range method.Weightings {
			weightings = append(weightings, kit.Option[modeling.Weighting]{Value: weighting, Label: findings.WeightingName(l, weighting)})
		}
		settings.Add(kit.Setting(l.T("Weighting"), choice(w, &s.Weighting, weightings...), l.T("TF-IDF gives less weight to words that occur everywhere.")))
	}
	if method.Multiplicative {
		settings.Add(kit.Setting("", a.tick(l.T("Multiplicative updates"), s.Multiplicative, func(on bool) { s.Multiplicative = on }),
			l.T("Lee and Seung's original algorithm. It reaches the same fit more slowly.")))
	}
	var tolerance []float64
	if s.Tolerance != nil {
		tolerance = []float64{*s.Tolerance}
	}
	settings.Objects = append(settings.Objects,
		a.count(l.T("Most iterations"), strconv.Itoa(method.Iterations), s.Iterations, func(n int) { s.Iterations = n },
			l.T("The fit stops here even if it has not settled.")),
		a.numbers(l.T("Tolerance"), strconv.FormatFloat(method.Tolerance, 'g', -1, 64), tolerance, func(v []float64) {
			s.Tolerance = nil
			if len(v) > 0 {
				s.Tolerance = &v[0]
			}
		}, l.T("The fit stops once it changes by less. 0 runs every iteration.")),
		a.count(l.T("Seed"), "1", int(s.Seed), func(n int) { s.Seed = uint64(n) },
			l.T("The same seed always gives the same result. Report it in your thesis.")))
	return settings
}
