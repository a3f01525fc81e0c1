package lexicon

import (
	"os"
	"strings"
	"testing"
)

// checkWords wants some words to be among a text's, and others not.
func checkWords(t *testing.T, text, has, lacks string) {
	t.Helper()
	found := set{}
	for _, w := range wordsOf(discover(t, text), text) {
		found[w.Word] = true
	}
	for word := range strings.FieldsSeq(has) {
		if !found[word] {
			t.Errorf("%s is no word of %.30s", word, text)
		}
	}
	for word := range strings.FieldsSeq(lacks) {
		if found[word] {
			t.Errorf("%s is a word of %.30s", word, text)
		}
	}
}

func formatCase(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../testdata/formats/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestRoleTagsAndDirectionsAreNoWords(t *testing.T) {
	checkWords(t, formatCase(t, "opera_role_tags.txt"), "渔网 灯塔", "旦 老旦 生 介 笑")
	checkWords(t, strings.Repeat("船夫：（低声）潮水涨了。\n众人 （沉默片刻）那就开船。\n", 6), "潮水 开船", "低声 沉默")
	checkWords(t, strings.Repeat("THE FERRYMAN [gloomily] The tide is in.\nA BYSTANDER. Then row. [Exit]\n", 6), "tide row", "gloomily exit bystander")
	checkWords(t, strings.Repeat("船夫道：（低声）潮水涨了。\n他学过木匠（学了三年）。\n", 6), "低声 三年", "")
}

func TestWordsBetweenSpacesStayWhole(t *testing.T) {
	checkWords(t, formatCase(t, "spaced_words.txt"), "黛玉 宝玉", "玉")
}

func TestANounIsNoFormOfAVerb(t *testing.T) {
	checkWords(t, formatCase(t, "lemma_rose.txt"), "rose", "rise")
	checkWords(t, "The sun rose over the dead leaves.", "rise leaf", "rose leave")
}
