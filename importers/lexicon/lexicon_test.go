package lexicon

import (
	"context"
	"errors"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/wenmai/wenmai/importers/segment"
)

// The texts of these tests, and testdata/lighthouse.txt, are model-written.

var segmenter segment.Segmenter

func discover(t *testing.T, texts ...string) *Volume {
	t.Helper()
	v, err := Discover(t.Context(), &segmenter, texts, nil)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

type placed struct {
	Form
	text  string
	layer Layer
}

func wordsOf(v *Volume, text string) (words []placed) {
	end := 0
	for _, t := range v.Tokens[0] {
		form, start := v.Forms[t.Form()], end+t.Gap()
		if end = start + int(form.Size); end > start {
			words = append(words, placed{form, text[start:end], t.Layer()})
		}
	}
	return words
}

func count(v *Volume, text, word string, kind Kind) (n int) {
	for _, w := range wordsOf(v, text) {
		if w.Word == word && w.Kind == kind {
			n++
		}
	}
	return n
}

// checkPeople compares the cast with people written as their names between slashes, in any order.
func checkPeople(t *testing.T, v *Volume, want ...string) {
	t.Helper()
	var got []string
	for _, person := range v.People {
		got = append(got, strings.Join(person.Names, "/"))
	}
	slices.Sort(got)
	slices.Sort(want)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("the cast differs (-want +got):\n%s", diff)
	}
}

var household = strings.Repeat(`这苏绾青本是江南人氏。绾青笑道：“今日天气好，我们去看海棠。”苏承业听了，便道：“也好。”
绾青便叫两个丫头取了银子来。丫头道：“银子在这里。”苏承安见绾青来了，忙问道：“苏姑娘可曾吃药？”
绾青道：“吃过了。”众丫头都笑了。苏承业心中暗想道：“这病难好。”苏承安道：“请太医罢。”
苏承业和绾青到园里去了。韩夫人问道：“绾青在哪里？”那丫头回道：“苏姑娘在园里。”韩夫人便不言语。
`, 3)

func TestVernacularCast(t *testing.T) {
	v := discover(t, household)
	checkPeople(t, v, "绾青/苏姑娘/苏绾青", "苏承业", "苏承安", "韩夫人")
	if got, want := count(v, household, "绾青", Name)+count(v, household, "苏绾青", Name), strings.Count(household, "绾青"); got != want {
		t.Errorf("%d of the %d mentions are names", got, want)
	}
}

func TestClassicalCast(t *testing.T) {
	text := "却说有一人，姓裴，名峤，字叔远，河东人也。\n" + strings.Repeat(`裴峤引兵至城下。峤曰：“城可破也。”韩琬谓叔远曰：“粮草将尽。”
峤大怒曰：“汝何怯也！”韩琬退。琬曰：“此必败矣。”叔远曰：“吾自有计。”韩琬与裴峤分兵而进。琬问曰：“计将安出？”
`, 4)
	checkPeople(t, discover(t, text), "叔远/裴峤/峤", "韩琬/琬")
}

func TestModernCastWithForeignNames(t *testing.T) {
	text, err := os.ReadFile("testdata/lighthouse.txt")
	if err != nil {
		t.Fatal(err)
	}
	checkPeople(t, discover(t, string(text)), "伊万/伊万·彼得罗维奇", "安娜/安娜·谢尔盖耶芙娜", "格里沙",
		"杜瓦尔/让·杜瓦尔", "玛格丽特/玛格丽特·霍夫曼", "周明远", "林晓梅")
}

func TestEnglishCast(t *testing.T) {
	text := strings.Repeat(`On Monday Mr. Thorne rode to Aldermere, and Mrs. Thorne stayed at Wexcombe with Clara Brook.
“The brook is deep,” said Clara. “Is Thorne’s horse lame?” But Mr. Pell only smiled, and Clara’s sisters laughed.
They dined at Aldermere. “Never,” replied Pell, and Sir Hugh Denby, who was English, agreed. Then Sir Hugh left.
`, 3)
	v := discover(t, text)
	checkPeople(t, v, "Mr. Thorne/Thorne", "Mrs. Thorne", "Clara/Clara Brook", "Mr. Pell/Pell", "Sir Hugh/Sir Hugh Denby")
	for _, word := range []string{"brook", "sister", "wexcombe", "monday", "english"} {
		if got := count(v, text, word, Ordinary); got != 3 {
			t.Errorf("%s is an ordinary word %d times, want 3", word, got)
		}
	}
}

// garden has a place that the dictionary lacks, 蘅烟榭, in enough other text for it to stand out.
var garden = "他住在蘅烟榭。蘅烟榭的门开着。大家到蘅烟榭吃茶。离蘅烟榭不远。回蘅烟榭去了。\n" +
	strings.Repeat("春天的时候，院子里开满了桃花，大家都很高兴。\n", 60)

func TestNewWords(t *testing.T) {
	if got := discover(t, garden+"他爱藕粉酥。藕粉酥很甜。买藕粉酥来。一盒藕粉酥呢。吃藕粉酥罢。\n").Found.NewWords; !slices.Equal(got, []string{"藕粉酥"}) {
		t.Errorf("found %v", got)
	}
}

func TestSpeechVerbIsCutFromTheSpeaker(t *testing.T) {
	const text = "那妖王道：“王道荡荡。”"
	if got := count(discover(t, text), text, "王道", Ordinary); got != 1 {
		t.Errorf("王道 occurs %d times, want 1", got)
	}
}

func TestAmend(t *testing.T) {
	text := garden + household + "She lives in New York, not in a new yorker."
	found := discover(t, text)
	v, err := found.Amend(t.Context(), &segmenter, []string{text}, Amendments{
		Apart: []string{"蘅烟榭"},
		Whole: []WholeWord{{Word: "滿了桃"}, {Word: "青笑"}, {Word: "new york"}, {Word: "银"}, {Word: "苏承"}, {Word: "韩夫人"}, {"太医", segment.Person}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		word string
		kind Kind
		want int
	}{{"蘅烟榭", NewWord, 0}, {"榭", Ordinary, 5}, {"满了桃", Given, 60}, {"花", Ordinary, 60}, {"青笑", Given, 3}, {"new york", Given, 1}, {"太医", Name, 3},
		{"银子", Ordinary, 6}, {"苏承", Given, 15}, {"韩夫人", Name, 6}} {
		if got := count(v, text, c.word, c.kind); got != c.want {
			t.Errorf("%s occurs %d times, want %d", c.word, got, c.want)
		}
	}
	if count(found, text, "蘅烟榭", NewWord) != 5 {
		t.Error("the volume that was amended has changed")
	}
}

func TestLayers(t *testing.T) {
	for _, c := range []struct {
		text string
		want [4]string
	}{
		{"他道：“好茶。”【批：妙】便走了。", [4]string{"他道便走了", "好茶", "", "批妙"}},
		{"他道：「去罢。\n天黑了。她道：「好。」", [4]string{"他道天黑了她道", "去罢好", "", ""}},
		{"他道：﹁好茶。﹂（旧注）", [4]string{"他道", "好茶", "", "旧注"}},
		{"他道：好茶，再来一杯。便走了。", [4]string{"他道便走了", "好茶再来一杯", "", ""}},
		{"江上青山在，门前绿水流。\n这人情知有毒，将茶举起来，一掼。", [4]string{"这人情知有毒将茶举起来一掼", "", "江上青山在门前绿水流", ""}},
		{"有诗为证：\n江上青山在，门前绿水流。\n他便走了。", [4]string{"有诗为证他便走了", "", "江上青山在门前绿水流", ""}},
		{"她念道：“一夜秋风起，孤灯照小楼。故人千里外，明月满江头。”", [4]string{"她念道", "", "一夜秋风起孤灯照小楼故人千里外明月满江头", ""}},
		{"‘It’s late,’ she said (as ever). [Illustration]", [4]string{"shesaidasever", "It’slate", "", "Illustration"}},
		{"Rain falls,\nWind calls,\nNight is near,\nWe are here.", [4]string{"", "", "RainfallsWindcallsNightisnearWearehere", ""}},
	} {
		var got [4]string
		for _, w := range wordsOf(discover(t, c.text), c.text) {
			got[w.layer] += w.text
		}
		if got != c.want {
			t.Errorf("%q has layers %q, want %q", c.text, got, c.want)
		}
	}
}

func TestSpread(t *testing.T) {
	chance := NewChance(slices.Repeat([]int{300}, 100))
	// By chance, 100 occurrences fall in 100(1 − 0.99¹⁰⁰) = 63.40 passages.
	if got := chance.Spread(100, 20); math.Abs(got-20/63.397) > 1e-4 {
		t.Errorf("spread %v", got)
	}
	even, bursty := Usage{"打量", segment.Verb, 100, 62}, Usage{"吟诗", segment.Verb, 100, 20}
	if !chance.IsFiller(even) || chance.IsFiller(bursty) {
		t.Error("only the even word should be filler")
	}
	if NewChance(slices.Repeat([]int{300}, minPassages-1)).IsFiller(Usage{"打量", segment.Verb, 100, 29}) {
		t.Error("filler was measured on too few passages")
	}
	if chance.IsFragment(Usage{"诗", segment.Noun, 10, 10}) || !chance.IsFragment(Usage{"贾", segment.Noun, 50, 5}) {
		t.Error("诗 is a word, and a lone surname is not")
	}
}

// Whatever the text, every Chinese character is in exactly one token, which is
// spelt as its form says, and cutting by the findings gives the same tokens.
func TestTokensCoverTheText(t *testing.T) {
	parts := strings.Split("苏绾青|绾青|笑道：|“|”|。|\n|·|安娜|伊万|字|姓|名|曰：|Mr. |Pell|’s| |said |書|儿|家的|老|夫人|𠮟|（|"+strings.Repeat("—", 30), "|")
	for seed := range 200 {
		checkCover(t, strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), seed, 200).Example(seed), ""))
	}
	checkCover(t, strings.Repeat(household, 120)) // Several pieces.
}

func checkCover(t *testing.T, text string) {
	t.Helper()
	v, err := Discover(t.Context(), &segmenter, []string{text}, nil)
	if err != nil {
		t.Fatalf("%v", err)
	}
	han := func(s string) string {
		return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !segment.IsHan(r) }), "")
	}
	var all strings.Builder
	for _, w := range wordsOf(v, text) {
		all.WriteString(han(w.Word))
	}
	if all.String() != han(segment.Simplify(text)) {
		t.Fatalf("the tokens spell %s", all.String())
	}
	again, err := Apply(t.Context(), &segmenter, []string{text}, v.Found, nil)
	if err == nil {
		again, err = again.Amend(t.Context(), &segmenter, []string{text}, Amendments{Apart: []string{"none"}})
	}
	if err != nil || !slices.Equal(again.Tokens[0], v.Tokens[0]) {
		t.Fatalf("applying the findings gives other tokens (%v)", err)
	}
}

func TestDiscoverIsCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Discover(ctx, &segmenter, []string{household}, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestIntroducedNamesNeedNotSpeak(t *testing.T) {
	text := household + "他有一个女儿，小名唤作穗瑚，年方三岁。韩夫人见穗瑚哭了。穗瑚便睡了。\n"
	if got := count(discover(t, text), text, "穗瑚", Name); got != 3 {
		t.Errorf("穗瑚 is a name %d times, want 3", got)
	}
}

func TestHouseholdsAreNames(t *testing.T) {
	const text = "林家的管家到了。"
	if v := discover(t, text); count(v, text, "林家", Name) != 1 || count(v, text, "管家", Ordinary) != 1 {
		t.Errorf("got %v", wordsOf(v, text))
	}
}

func TestAThingCountsWhereverInItOneStands(t *testing.T) {
	const text = "园里有花，园中有树。他从海外回来。\n"
	v := discover(t, text)
	if garden, abroad := count(v, text, "园", Ordinary), count(v, text, "海外", Ordinary); garden != 2 || abroad != 1 {
		t.Errorf("园 is counted %d times and 海外 %d, want 2 and 1", garden, abroad)
	}
}
