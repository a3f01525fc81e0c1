package lexicon

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// The texts of these tests, and those in testdata/aliases, are model-written.

// linkOf returns the alias between the people who bear two names, in either order.
func linkOf(v *Volume, a, b string) (Alias, bool) {
	i := slices.IndexFunc(v.Aliases, func(link Alias) bool {
		return link.Name == a && link.Bearer == b || link.Name == b && link.Bearer == a
	})
	if i < 0 {
		return Alias{}, false
	}
	return v.Aliases[i], true
}

func areOne(v *Volume, a, b string) bool {
	return slices.ContainsFunc(v.People, func(p Person) bool { return slices.Contains(p.Names, a) && slices.Contains(p.Names, b) })
}

// peopleIn groups given names in a text, so that these tests do not depend on which names are found.
func peopleIn(t testing.TB, names string, texts ...string) *Volume {
	t.Helper()
	found := Findings{Names: slices.Sorted(strings.SplitSeq(names, "/"))}
	d, err := newDraft(t.Context(), &segmenter, texts, nil)
	if err == nil {
		d, err = d.markNames(t.Context(), found)
	}
	if err != nil {
		t.Fatal(err)
	}
	v, err := d.finish(t.Context(), found)
	if err != nil {
		t.Fatal(err)
	}
	d.findPeople(t.Context(), v, nil)
	return v
}

func TestEachKindOfEvidenceJoinsNames(t *testing.T) {
	const march = "裴峤引兵至城下。韩琬曰：“粮草将尽。”裴峤曰：“吾自有计。”\n"
	for _, c := range []struct {
		names, text, a, b string
		ground            Ground
		shown             string
	}{
		{"裴峤/韩琬/子高", "其人曰：“吾姓裴名峤，字叔远，后改子高，河东人也。”\n" + strings.Repeat(march+"子高大喜。\n", 3), "子高", "裴峤", ByIntroduction, "后改子高"},
		{"裴峤/韩琬/虎头", "这裴峤，小名叫做虎头。\n" + strings.Repeat(march+"虎头大喜。\n", 3), "虎头", "裴峤", ByIntroduction, "小名叫做"},
		{"裴峤/韩琬/裴太尉", strings.Repeat(march+"裴太尉大喜，重赏韩琬。\n", 6), "裴太尉", "裴峤", ByTitle, "裴太尉大喜"},
		{"裴峤/韩琬/老裴", strings.Repeat(march+"韩琬又问。裴峤道：“老裴怕过谁？”\n", 6), "老裴", "裴峤", BySelfReference, "老裴怕过谁"},
		{"Clara/Hugh/Miss Brook", strings.Repeat("“Good day, Miss Brook,” said Hugh.\n“Good day,” said Clara. She curtsied to Hugh.\nThey walked on in the rain, and it was long before either of them spoke again of the matter.\n", 30), "Miss Brook", "Clara", ByReply, "Miss Brook,” said Hugh"},
		{"Edward/Clara/Ned", strings.Repeat("“Ned is late,” said Clara.\nThen Edward came in.\n“Clara is early,” said Edward.\n“I saw Clara with Ned,” said her aunt.\n", 8), "Ned", "Edward", ByPetName, "Ned"},
		{"Mr. Pell/Clara/Jasper", "Mr. Pell, or, as we may now call him, Jasper, came.\n" + strings.Repeat("Jasper bowed to Clara. Mr. Pell had a cold.\n", 4), "Jasper", "Mr. Pell", ByIntroduction, "call him"},
	} {
		v := peopleIn(t, c.names, c.text)
		link, _ := linkOf(v, c.a, c.b)
		if shown := c.text[link.Start:link.End]; !areOne(v, c.a, c.b) || !link.Merged || link.Ground != c.ground || !strings.Contains(shown, c.shown) {
			t.Errorf("%s and %s: got %+v, shown by %q, among %v", c.a, c.b, link, shown, v.People)
		}
	}
}

func TestNamesThatMeetAreTwoPeople(t *testing.T) {
	for _, c := range []struct{ names, text, a, b string }{
		{"裴峤/韩琬/裴太尉", strings.Repeat("裴太尉问裴峤曰：“如何？”裴峤曰：“可。”韩琬大喜。韩琬引兵去了。\n", 12), "裴太尉", "裴峤"},
		{"裴峤/韩琬/峤/琬", "裴峤与韩琬至。" + strings.Repeat("峤曰：“善。”峤即琬帐中议事。琬曰：“诺。”\n", 6), "琬", "裴峤"},
		{"Mr. Brook/John Brook/Clara", strings.Repeat("Mr. Brook frowned at John Brook. Clara sang. Then Clara wept.\n", 12), "Mr. Brook", "John Brook"},
		{"Miss Brook/Walter Brook/Clara", strings.Repeat("Miss Brook sang. Walter Brook slept. Clara wept.\n", 12), "Miss Brook", "Walter Brook"},
	} {
		v := peopleIn(t, c.names, c.text)
		if link, linked := linkOf(v, c.a, c.b); linked || areOne(v, c.a, c.b) {
			t.Errorf("%s and %s: got %+v", c.a, c.b, link)
		}
	}
}

func TestATitleWithTwoBearersIsOnlyProposed(t *testing.T) {
	v := peopleIn(t, "裴峤/裴峻/裴将军", strings.Repeat("裴峤引兵来。裴将军大喜。裴峻引兵去。裴峤与裴峻相见。\n", 6))
	for _, bearer := range []string{"裴峤", "裴峻"} {
		if link, linked := linkOf(v, "裴将军", bearer); !linked || link.Merged {
			t.Errorf("%s: got %+v", bearer, link)
		}
	}
}

func TestABareTitleIsProposedForEachHoldersChapters(t *testing.T) {
	chapter := func(holder string) string {
		return strings.Repeat("韩琬曰：“丞相，粮草将尽。”"+holder+"曰：“韩琬勿忧。”于是两军各自收兵回寨，一夜无话，次日天明又来。\n", 12)
	}
	v := peopleIn(t, "裴峤/韩琬/荀昶", chapter("裴峤"), chapter("裴峤"), chapter("荀昶"), chapter("荀昶"))
	for holder, first := range map[string]int{"裴峤": 0, "荀昶": 2} {
		if link, _ := linkOf(v, "丞相", holder); !link.Title || link.Merged || link.FirstText != first || link.EndText != first+2 {
			t.Errorf("%s: got %+v", holder, link)
		}
	}
}

func TestSmallCastsOfAliases(t *testing.T) {
	for file, want := range map[string][]string{
		"given_alone.txt":       {"远海/鹿远海", "远鹏/鹿远鹏"},
		"two_people_merged.txt": {"乌兰娜", "阿米塔", "阿米塔·乌兰娜"},
	} {
		checkPeople(t, discover(t, aliasCase(t, file)), want...)
	}
	if v := discover(t, aliasCase(t, "betrothal_zi.txt")); len(v.Aliases) > 0 {
		t.Errorf("a betrothal gives %+v", v.Aliases)
	}
}

func aliasCase(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/aliases/" + file)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestListedNamesCutNothingElse(t *testing.T) {
	const text = "甄绾青见了颦卿。Meg met Mr. Brook by the brook. Meg’s rose pleased Rose."
	v, err := peopleIn(t, "甄绾青/Mr. Brook", text).Amend(t.Context(), &segmenter, []string{text}, Amendments{Names: []string{"绾青", "顰卿", "meg", "Brook", "Rose"}})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]int{"甄绾青": 1, "绾青": 0, "颦卿": 1, "Meg": 2, "Mr. Brook": 1, "Brook": 0, "brook": 0, "Rose": 1, "rose": 0} {
		if got := count(v, text, name, Name); got != want {
			t.Errorf("%s is a name %d times, want %d", name, got, want)
		}
	}
}

func TestALocalNameHoldsInItsTextsOnly(t *testing.T) {
	texts := []string{"丞相来了。“丞相！”", "丞相去了。"}
	found := discover(t, texts...)
	v, err := found.Amend(t.Context(), &segmenter, texts, Amendments{Local: []LocalName{{Word: "丞相", As: "丞相(1)", Texts: []int{0}}}})
	if err != nil {
		t.Fatal(err)
	}
	words := wordsOf(v, texts[0])
	last := words[len(words)-1]
	if count(v, texts[0], "丞相(1)", Name) != 2 || last.text != "丞相" || last.layer != Dialogue || !slices.Equal(v.Tokens[1], found.Tokens[1]) {
		t.Errorf("got %v", words)
	}
	if count(found, texts[0], "丞相", Ordinary) != 2 {
		t.Error("the volume that was amended has changed")
	}
}
