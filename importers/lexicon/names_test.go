package lexicon

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/wenmai/wenmai/importers/lexicon/internal/trees"
	"github.com/wenmai/wenmai/importers/segment"
)

// The texts of these tests, and those in testdata/cast, are model-written. No model was trained on them.

func markedNames(v *Volume, text string) []string {
	names := set{}
	for _, w := range wordsOf(v, text) {
		if w.Kind == Name {
			names[w.Word] = true
		}
	}
	return sortedKeys(names)
}

func TestKindsOfName(t *testing.T) {
	for file, want := range map[string]string{
		"given.txt":         "二喜,春生,有庆,李长顺,苦根",
		"nick.txt":          "李长顺,胖子,闷油瓶",
		"little_prince.txt": "小王子",
		"dotted_cut.txt":    "奥古连诺,奥古连诺·阿尔多,皮埃尔·克拉斯比,露拉·苔米娜",
		"fragment.txt":      "异史氏,王生",
		"title_only.txt":    "Count,Count Orlen,Edith,Orlen",
		"will.txt":          "Edith,Will,Will Harker",
		"comma_alias.txt":   "Mr. Tolland",
	} {
		text := readFile(t, "testdata/cast", file)
		if diff := cmp.Diff(strings.Split(want, ","), markedNames(discover(t, text), text)); diff != "" {
			t.Errorf("%s has other names (-want +got):\n%s", file, diff)
		}
	}
}

func TestANameThatOpensAQuestionIsAWord(t *testing.T) {
	text := readFile(t, "testdata/cast/will.txt")
	before := count(discover(t, text), text, "Will", Name)
	text += "Will you come? Will smiled.\n"
	if got := count(discover(t, text), text, "Will", Name); got != before+1 {
		t.Errorf("Will is named %d more times, want 1", got-before)
	}
}

var journeys = household + strings.Repeat("苏承业先到小浔住了两日。苏承安从小浔回来，又往芦花泊去。绾青不曾到过芦花泊。\n", 2) +
	"众人来到小浔，天色已晚。小浔城里无人不知。他们在芦花泊住下。离了芦花泊，便回小浔。山羊在高山上吃草。山羊跑了。看那山羊。\n"

func TestPlacesAreFoundByUse(t *testing.T) {
	v := discover(t, journeys)
	if diff := cmp.Diff([]string{"小浔", "芦花泊"}, slices.DeleteFunc(slices.Clone(v.Found.Places), func(p string) bool { return p == "江南" })); diff != "" {
		t.Errorf("the places differ (-want +got):\n%s", diff)
	}
	for _, w := range wordsOf(v, journeys) {
		if isPlace := slices.Contains(v.Found.Places, w.Word); isPlace != (w.Class == segment.Place) {
			t.Errorf("%s has class %d", w.Word, w.Class)
		}
	}
	if got, want := count(v, journeys, "芦花泊", NewWord), strings.Count(journeys, "芦花泊"); got != want {
		t.Errorf("芦花泊 is whole %d times of %d", got, want)
	}
}

func TestAnEnglishPlaceIsWhole(t *testing.T) {
	text := strings.Repeat("Clara lived in Harbour Street, and walked from Harbour Street to the harbour. “Stay at Wexcombe,” said Clara.\n", 5)
	v := discover(t, text)
	if diff := cmp.Diff([]string{"Harbour Street", "Wexcombe"}, v.Found.Places); diff != "" {
		t.Errorf("the places differ (-want +got):\n%s", diff)
	}
	if whole, plain := count(v, text, PlaceWord("Harbour Street"), NewWord), count(v, text, "harbour", Ordinary); whole != 10 || plain != 5 {
		t.Errorf("the street is counted %d times and the harbour %d, want 10 and 5", whole, plain)
	}
}

func TestSignsAreTrueOfTheText(t *testing.T) {
	found := discover(t, journeys).Found
	for _, name := range slices.Concat(found.Names, found.Places) {
		if found.Signs[name] == 0 {
			t.Errorf("%s has no sign", name)
		}
	}
	for name, never := range map[string]Signs{"绾青": Transliterated | InDictionary | UsedAsPlace, "小浔": Speaks | Titled | SpeltAsPlace} {
		if got := found.Signs[name] & never; got != 0 {
			t.Errorf("%s has the signs %b, which the text does not show", name, got)
		}
	}
	if found.Signs["小浔"]&UsedAsPlace == 0 {
		t.Errorf("小浔 has the signs %b", found.Signs["小浔"])
	}
}

// A feature that is added, dropped or renamed needs the books to be measured again.
func TestCommittedFeaturesAreThoseOfTheCode(t *testing.T) {
	for name, want := range map[string][]string{
		"screen": featureNames(ownFeatures), "chinese": featureNames(chineseFeatures), "english": featureNames(englishFeatures),
	} {
		table, err := trees.ReadTable(trainingData + "/" + name + ".tsv.gz")
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, table.Features); diff != "" {
			t.Errorf("the features of %s differ (-code +committed):\n%s", name, diff)
		}
		if slices.Sort(want); len(slices.Compact(want)) != len(table.Features) {
			t.Errorf("two features of %s have one name", name)
		}
	}
}

func TestAFamilyIsSetAsideButIsNoPerson(t *testing.T) {
	text := strings.Repeat("“Come,” said Mr. Thorne. Mrs. Thorne smiled. They all liked the Thornes, and the Thornes had a farm.\n", 4)
	v := discover(t, text)
	checkPeople(t, v, "Mr. Thorne", "Mrs. Thorne")
	if got := count(v, text, "Thornes", Name); got != 8 {
		t.Errorf("the family is named %d times, want 8", got)
	}
}

func TestNamesKeepTheirOwnSpelling(t *testing.T) {
	text := household + strings.Repeat("孙乾道：“阿Ｑ来了。”王乾娘见孙乾走了，便问阿Ｑ。阿Ｑ笑道：“衣裳乾了。”\n", 3)
	v := discover(t, text)
	for name, want := range map[string]int{"孙乾": 6, "阿Q": 9, "王干娘": 3} {
		if got := count(v, text, name, Name); got != want {
			t.Errorf("%s is named %d times, want %d", name, got, want)
		}
	}
}

func TestAShipIsNoPerson(t *testing.T) {
	text := strings.Repeat("“Hold on,” said Clara. The Marigold had sailed, and the Marigold’s crew waved. Then the Marigold turned.\n", 6)
	checkPeople(t, discover(t, text), "Clara")
}

func TestASilentThingAndAVerbOfSpeechAreNoNames(t *testing.T) {
	text := household + strings.Repeat("老伯道：“好。”胡琴便响了。老伯道：“再拉一段。”绾青和胡琴都在台上，胡琴又响了。\n", 8)
	for _, name := range markedNames(discover(t, text), text) {
		if name == "胡琴" || name == "老伯道" {
			t.Errorf("%s is a name", name)
		}
	}
}

func TestTroopsAreNoPerson(t *testing.T) {
	text := household + strings.Repeat("韩兵便退了。苏承业见韩兵又来，便与韩兵交战。韩兵大败。\n", 5)
	if slices.Contains(markedNames(discover(t, text), text), "韩兵") {
		t.Error("韩兵 is a name")
	}
}
