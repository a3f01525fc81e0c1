package prepare

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/progress"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/importers/lexicon"
)

// The texts of these tests are model-written.
var householdChapters = []string{
	strings.Repeat("这苏绾青本是江南人氏。绾青笑道：“今日天气好，我们去看海棠。”苏承业听了，便道：“也好。”\n绾青便叫两个丫头取了银子来。苏承业见绾青来了，忙问道：“苏姑娘可曾吃药？”\n", 4),
	strings.Repeat("韓夫人問道：“綰青在哪裡？老爺請太醫來看病。”韓夫人便拿了銀兩去買人參。\n", 4),
	"也就是了。\n",
}

const letterChapter = "“The sisters’ letters came,” said Mrs. Thorne. Her sister went dancing, and Mrs. Thorne danced.\n"

// wordPreparer spares each test the loading of the dictionary.
var wordPreparer Preparer

func bookOfChapters(title string, chapters ...string) *importers.Book {
	book := &importers.Book{Title: title}
	for _, chapter := range chapters {
		start := len(book.Text)
		book.Text += "标题\n"
		body := len(book.Text)
		book.Text += chapter
		book.Sections = append(book.Sections, importers.Section{Kind: importers.Chapter, Start: start, Body: body, End: len(book.Text)})
	}
	return book
}

func bookOfText(text string) *importers.Book {
	return &importers.Book{Title: "text", Text: text, Sections: []importers.Section{{Kind: importers.Part, End: len(text)}}}
}

var householdBooks = []*importers.Book{bookOfChapters("家", householdChapters...), bookOfChapters("Letters", letterChapter, letterChapter)}

func prepareBooks(t testing.TB, settings Settings, books ...*importers.Book) *Prepared {
	t.Helper()
	if books == nil {
		books = householdBooks
	}
	p, err := wordPreparer.Prepare(t.Context(), books, settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	checkTokens(t, p)
	return p
}

// checkTokens holds what every Prepared promises: its tokens lead to the text, the entries and the corpora.
func checkTokens(t testing.TB, p *Prepared) {
	t.Helper()
	counts := make([]int, len(p.Entries))
	for i, passage := range p.Passages {
		end := passage.Start
		for token := range p.Tokens(i) {
			if token.Start < end || token.End > passage.End {
				t.Fatalf("token %+v lies outside passage %+v", token, passage)
			}
			end = token.End
			counts[token.Entry]++
		}
		checkWords(t, p, i)
	}
	for i, e := range p.Entries {
		if counts[i] != e.Count || p.Decisions[i].In() != p.Decisions[i].Reason.in() {
			t.Fatalf("entry %+v has %d tokens", e, counts[i])
		}
	}
	if len(slices.Compact(slices.Sorted(slices.Values(p.Vocabulary)))) != p.Corpus.Words {
		t.Fatal("the vocabulary repeats a word")
	}
}

func checkWords(t testing.TB, p *Prepared, passage int) {
	t.Helper()
	var ids []int32
	for word := range p.Words(passage) {
		if word.Position != len(ids) {
			t.Fatalf("%+v is word %d of its passage", word, len(ids))
		}
		ids = append(ids, int32(word.ID))
	}
	own, document := p.PassageCorpus.Starts[passage:], p.Corpus.Starts[p.DocumentOf[passage]:]
	if !slices.Equal(ids, p.PassageCorpus.Document(passage)) || own[0] < document[0] || own[1] > document[1] {
		t.Fatalf("passage %d is not in the corpus as its words say", passage)
	}
}

// sameData compares what is stored, and not the indexes that a text works out.
var sameData = cmp.Options{cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(text.Text{})}

func checkReasons(t *testing.T, p *Prepared, want map[string]Reason) {
	t.Helper()
	for word, reason := range want {
		if i := p.Find(word); i < 0 {
			t.Errorf("%s has no entry", word)
		} else if p.Decisions[i].Reason != reason {
			t.Errorf("%s: %s Want: %s", word, locale.English.Say(p.Why(i)), locale.English.Say(reason.Label()))
		}
	}
}

func modelCount(p *Prepared, word string) int {
	if id := p.WordID(word); id >= 0 {
		return p.Corpus.WordCounts()[id]
	}
	return 0
}

func TestReasonsForWords(t *testing.T) {
	for name, c := range map[string]struct {
		settings Settings
		want     map[string]Reason
	}{
		"defaults": {Settings{}, map[string]Reason{
			"海棠": Content, "太醫": Content, "Sisters": Content, "绾青": NameSetAside, "mrs. thorne": NameSetAside, "老爷": Address, "我们": Listed, "the": Listed,
		}},
		"no built-in lists": {Settings{NoChineseList: true, NoEnglishList: true}, map[string]Reason{"我们": PartOfSpeech, "今日": Content, "went": Content}},
		"names as written":  {Settings{Names: KeepNames}, map[string]Reason{"绾青": Content, "老爷": Content}},
		"story lines":       {Settings{Names: MergeNames}, map[string]Reason{"苏绾青": MergedName, "老爷": Address}},
		"nouns":             {Settings{Parts: Nouns}, map[string]Reason{"银子": Content, "买": PartOfSpeech}},
		"no dialogue":       {Settings{LeftOutLayers: []lexicon.Layer{lexicon.Dialogue}}, map[string]Reason{"海棠": LayerLeftOut, "银子": Content}},
		"min docs":          {Settings{MinDocs: 2, Split: ByChapter}, map[string]Reason{"海棠": Rare, "letter": Content}},
		"a list in another script, case and inflection": {
			Settings{StopLists: []StopList{{"list", []string{"銀子", "LETTERS"}}}}, map[string]Reason{"银子": Listed, "letter": Listed},
		},
		"choices": {
			Settings{MinDocs: 2, Split: ByChapter, StopLists: []StopList{{"list", []string{"银子"}}},
				Choices: Choices{{StopWord, "letters", ""}, {KeepWord, "银子", ""}, {KeepWord, "我们", ""}, {KeepWord, "绾青", ""}, {KeepWord, "海棠", ""}, {IsName, "丫头", ""}, {IsNotName, "Mrs. Thorne", ""}}},
			map[string]Reason{"letter": Stopped, "银子": Kept, "我们": Kept, "绾青": Kept, "海棠": Kept, "丫头": NameSetAside, "mrs. thorne": Content},
		},
		"dictionary": {
			Settings{Dictionary: []importers.Entry{{Word: "天气好"}, {Word: "我们"}, {Word: "江南人", Tag: "nr"}}},
			map[string]Reason{"天气好": Content, "我们": Content, "江南人": NameSetAside},
		},
		"a name that was cut through": {Settings{Choices: Choices{{IsName, "南人", ""}}}, map[string]Reason{"南人": NameSetAside}},
	} {
		t.Run(name, func(t *testing.T) { checkReasons(t, prepareBooks(t, c.settings), c.want) })
	}
}

func TestPlacesAreSetAsideForThemesAlone(t *testing.T) {
	book := bookOfText(strings.Repeat("They lived in Thornby, and the orchard at Thornby bore apples. We walked in the orchard.\n\n太阳照着苏州，苏州有英雄。\n\n", 4))
	ordinary := Settings{KeepFiller: true, NoNewWords: true}
	checkReasons(t, prepareBooks(t, ordinary, book), map[string]Reason{
		"thornby": PlaceSetAside, "苏州": PlaceSetAside, "orchard": Content, "太阳": Content, "英雄": Content,
	})
	ordinary.Names = MergeNames
	checkReasons(t, prepareBooks(t, ordinary, book), map[string]Reason{"thornby": Content, "苏州": Content})
}

func TestListEffects(t *testing.T) {
	p := prepareBooks(t, Settings{NoEnglishList: true, StopLists: []StopList{{"mine", []string{"银子", "海棠", "飞机"}}}})
	if want := (ListEffect{Name: "mine", Words: 3, Removed: 2, Occurrences: 8}); len(p.Lists) != 2 || p.Lists[0] != want || p.Lists[1].Removed == 0 {
		t.Errorf("got %+v", p.Lists)
	}
}

func TestMergingWordsAndPeople(t *testing.T) {
	person := func(p *Prepared, name string) text.Person { return p.Cast[p.Entries[p.Find(name)].Person] }
	p := prepareBooks(t, Settings{Names: MergeNames, Choices: Choices{{MergeWord, "银两", "银子"}, {MergeWord, "银子", "钱财"}}})
	want := text.Person{Name: "绾青", Aliases: []string{"苏绾青", "苏姑娘"}, Count: 24, Books: []int{0}}
	if diff := cmp.Diff(want, p.Cast[0]); diff != "" {
		t.Error(diff)
	}
	if modelCount(p, "绾青") != 24 || modelCount(p, "钱财") != 8 || modelCount(p, "銀兩") != 8 || modelCount(p, "dance") != 4 {
		t.Errorf("counts %v of %v", p.Corpus.WordCounts(), p.Vocabulary)
	}
	if got := person(p, "Mrs. Thorne").Books; !slices.Equal(got, []int{1}) {
		t.Errorf("Mrs. Thorne is in books %v", got)
	}

	p = prepareBooks(t, Settings{Choices: Choices{{SamePerson, "苏姑娘", "绾青"}, {OtherPerson, "苏绾青", ""}}})
	want = text.Person{Name: "绾青", Aliases: []string{"苏姑娘"}, Count: 20, Books: []int{0}}
	if diff := cmp.Diff(want, p.Cast[0]); diff != "" || person(p, "苏绾青").Count != 4 || len(p.Mentions(0, p.Span(text.PassageLevel, text.AllBooks))) != 20 {
		t.Errorf("%s in %+v", diff, p.Cast)
	}
	p = prepareBooks(t, Settings{Choices: Choices{{RejectWord, "苏承业", ""}}})
	if p.Find("苏承业") >= 0 {
		t.Error("a rejected name is still a word")
	}
}

func TestSplits(t *testing.T) {
	for split, want := range map[Split]int{ByPassage: 5, ByChapter: 5, ByFile: 2, ByLine: 20} {
		if got := prepareBooks(t, Settings{Split: split, PassageLength: 500}).Corpus.Documents(); got != want {
			t.Errorf("%s: %d documents, want %d", split, got, want)
		}
	}
	if got := prepareBooks(t, Settings{Split: ByChapter}).EmptyDocuments(); !slices.Equal(got, []int{2}) {
		t.Errorf("empty documents %v", got)
	}
}

func TestPassagesEndAtParagraphsThenSentences(t *testing.T) {
	for text, want := range map[string][]string{
		"aa bb cc. dd ee\nff gg hh.\n":       {"aa bb cc. dd ee", "ff gg hh."},
		"aa bb, cc.” “dd ee, ff gg hh":       {"aa bb, cc.”", "“dd ee, ff gg hh"},
		"aa bb cc dd ee ff gg hh":            {"aa bb cc dd", "ee ff gg hh"},
		"aa\nbb\ncc\ndd\nee\nff\ngg\nhh\nii": {"aa\nbb\ncc\ndd", "ee\nff\ngg\nhh\nii"},
	} {
		p := prepareBooks(t, Settings{PassageLength: 4}, bookOfText(text))
		var got []string
		for i := range p.Passages {
			got = append(got, p.PassageText(i))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSegmentedTextIsKeptAsItIs(t *testing.T) {
	text := "的 Dogs 銀子 的\n\n，" + strings.Repeat(" ", 200) + "12 的\n"
	p := prepareBooks(t, Settings{Segmented: true, Split: ByLine}, bookOfText(text))
	if want := []string{"的", "Dogs", "銀子", "，", "12"}; !slices.Equal(p.Vocabulary, want) || !slices.Equal(p.Corpus.Starts, []int{0, 4, 7}) {
		t.Errorf("got %v in %v", p.Vocabulary, p.Corpus.Starts)
	}
}

func TestLaterStagesAloneAreRepeated(t *testing.T) {
	first := prepareBooks(t, Settings{})
	settings := Settings{
		Names: MergeNames, Parts: Nouns, LeftOutLayers: []lexicon.Layer{lexicon.Verse}, StopLists: []StopList{{"list", []string{"海棠"}}},
		Choices: Choices{{StopWord, "天气", ""}, {MergeWord, "银两", "银子"}, {IsName, "丫头", ""}, {IsNotName, "韩夫人", ""}, {SamePerson, "苏姑娘", "绾青"}},
	}
	second := prepareBooks(t, settings)
	if second.Volumes[0] != first.Volumes[0] || !slices.Equal(second.Passages, first.Passages) {
		t.Error("the text was cut again")
	}
	wordPreparer.stages.Store(nil)
	if diff := cmp.Diff(prepareBooks(t, settings), second, sameData); diff != "" {
		t.Errorf("the kept stages changed the result:\n%s", diff)
	}
}

func TestPreparedIsPlainData(t *testing.T) {
	p := prepareBooks(t, Settings{Choices: Choices{{MergeWord, "银两", "银子"}}})
	var stored bytes.Buffer
	var back *Prepared
	if err := errors.Join(gob.NewEncoder(&stored).Encode(p), gob.NewDecoder(&stored).Decode(&back)); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(p, back, sameData); diff != "" {
		t.Error(diff)
	}
}

func TestShortTextsKeepWords(t *testing.T) {
	for _, text := range []string{"他来了。", "It was so.", "山上有雪。"} {
		if p := prepareBooks(t, Settings{}, bookOfText(text)); len(p.Corpus.Tokens) == 0 {
			t.Errorf("%s was filtered to nothing", text)
		}
	}
}

func TestNothingLeftNamesTheCause(t *testing.T) {
	everyWord := prepareBooks(t, Settings{}).Vocabulary
	for want, c := range map[string]struct {
		settings Settings
		books    []*importers.Book
	}{
		"“all.xlsx” removes every word": {Settings{StopLists: []StopList{{"all.xlsx", everyWord}}}, householdBooks},
		"in 99 documents":               {Settings{MinDocs: 99}, householdBooks},
		"layers":                        {Settings{LeftOutLayers: []lexicon.Layer{lexicon.Narration, lexicon.Dialogue}}, householdBooks},
		"parts of speech":               {Settings{Parts: Adjectives}, []*importers.Book{bookOfText("他的银子。")}},
		"“text” has no words":           {Settings{}, []*importers.Book{bookOfText("12, 34……")}},
		"no text":                       {Settings{}, nil},
		"“pages”":                       {Settings{Split: "pages"}, householdBooks},
	} {
		_, err := wordPreparer.Prepare(t.Context(), c.books, c.settings, nil)
		if _, ok := errors.AsType[*locale.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestCancelledPrepareCanBeRepeated(t *testing.T) {
	books := []*importers.Book{bookOfText(householdChapters[0])}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := wordPreparer.Prepare(ctx, books, Settings{}, func(progress.Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	checkReasons(t, prepareBooks(t, Settings{}, books...), map[string]Reason{"绾青": NameSetAside})
}

func TestQueryIsCutAsTheBooksWere(t *testing.T) {
	p := prepareBooks(t, Settings{})
	got, err := wordPreparer.Query(t.Context(), p, "綰青的銀子 Dances 飞机")
	var want []QueryWord
	for _, word := range []string{"綰青", "的", "銀子", "Dances", "飞机"} {
		want = append(want, QueryWord{word, p.Find(word), p.WordID(word)})
	}
	if err != nil || !slices.Equal(got, want) || want[2].ID < 0 || want[3].ID < 0 || want[4].Entry >= 0 {
		t.Errorf("got %v (%v), want %v", got, err, want)
	}
}

func TestPrepareLike(t *testing.T) {
	model := prepareBooks(t, Settings{Names: MergeNames, Choices: Choices{{MergeWord, "银两", "银子"}, {StopWord, "海棠", ""}}})
	same, unknown, err := wordPreparer.PrepareLike(t.Context(), model, householdBooks, nil)
	if err != nil || unknown != 0 || !cmp.Equal(same.Corpus, model.Corpus) {
		t.Fatalf("the same books come out differently: %v unknown, %v", unknown, err)
	}
	p, unknown, err := wordPreparer.PrepareLike(t.Context(), model, []*importers.Book{bookOfText("苏绾青的银两，海棠，太医和飞机。")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	checkTokens(t, p)
	want := []int32{int32(model.WordID("绾青")), int32(model.WordID("银子")), int32(model.WordID("太医"))}
	if !slices.Equal(p.Corpus.Tokens, want) || unknown != 0.25 {
		t.Errorf("got %v with %v unknown, want %v with 0.25", p.Corpus.Tokens, unknown, want)
	}
}
