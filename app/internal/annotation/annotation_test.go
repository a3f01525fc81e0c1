package annotation_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
)

// The texts of these tests are model-written.
const (
	opening = "第一回 渡口\n清早的渡口没有人，只有一条空船横在水上，船头落着两只白鹭。\n他笑道：“好。”\n"
	middle  = "第二回 茶园\n她提着竹篮上山，露水打湿了裙角，采到日头偏西才肯下来，篮里的新芽还带着雾气，香得叫人舍不得放下。\n他笑道：“好。”\n众人都散了。\n"
	advert  = "更多好书请到本站下载。\n"
)

func book(path, content string) *importers.Book { return &importers.Book{Path: path, Text: content} }

func TestARangeIsFoundAgainAfterAnEdit(t *testing.T) {
	whole := opening + middle
	long := strings.Split(middle, "\n")[1]
	inTheMiddle := strings.Replace(long, "采到", "\n"+advert+"采到", 1)
	for name, c := range map[string]struct {
		kept, path, edited string
		// want is the text from the range's start to the end of the book, and ends the range's last words.
		want, ends string
	}{
		"nothing changed":               {long, "a", whole, long, long},
		"an advert before it":           {long, "a", advert + whole, long, long},
		"a chapter removed before it":   {long, "a", middle, long, long},
		"an advert within it":           {long, "a", strings.Replace(whole, long, inTheMiddle, 1), "", "舍不得放下。"},
		"the file moved":                {long, "b", advert + whole, long, long},
		"words that stand twice":        {"他笑道：“好。”", "a", strings.Repeat(advert, 6) + whole, "他笑道：“好。”\n众人", "“好。”"},
		"its last words were rewritten": {long, "a", advert + strings.Replace(whole, "放下", "松手", 1), "她提着竹篮", "松手。"},
	} {
		start := strings.LastIndex(whole, c.kept)
		at, found := annotation.AnchorAt(book("a", whole), start, start+len(c.kept)).Locate([]*importers.Book{book("other", advert), book(c.path, c.edited)})
		if !found || at.Book != 1 || !strings.HasPrefix(c.edited[at.Start:], c.want) || !strings.HasSuffix(c.edited[:at.End], c.ends) {
			t.Errorf("%s: found %v, at %+v", name, found, at)
		}
	}
}

func TestARangeThatIsGoneIsNotFoundElsewhere(t *testing.T) {
	whole := opening + middle
	for name, c := range map[string]struct{ kept, path, edited string }{
		"its chapter was removed":         {strings.Split(middle, "\n")[1], "a", opening},
		"another book has the same words": {"他笑道：“好。”", "b", "别的故事。\n他笑道：“好。”\n完。\n"},
		"only its twin is left":           {"他笑道：“好。”", "a", opening},
	} {
		start := strings.LastIndex(whole, c.kept)
		if at, found := annotation.AnchorAt(book("a", whole), start, start+len(c.kept)).Locate([]*importers.Book{book(c.path, c.edited)}); found {
			t.Errorf("%s: found at %+v", name, at)
		}
	}
}

func cutInto(t *testing.T, words int, b *importers.Book) *text.Text {
	return fixture.Prepared(t, prepare.Settings{Segmented: true, PassageLength: words}, b).Text
}

func TestTagsOutliveAnotherPassageLength(t *testing.T) {
	planted := fixture.PlantedBook("One", 1, 1, 2, nil)
	before := cutInto(t, 100, planted)
	tags := annotation.WithTag(before, nil, text.PassageLevel, 1, "feast")
	tags = annotation.WithTag(before, tags, text.PassageLevel, 3, "battle")
	for words, want := range map[int]map[int]string{
		100: {1: "feast", 3: "battle"},
		50:  {2: "feast", 3: "feast", 6: "battle", 7: "battle"},
		200: {0: "feast", 1: "battle"},
	} {
		after := cutInto(t, words, planted)
		if got := annotation.TagsIn(after, after.Overview(0), tags); !maps.Equal(got.ByPiece, want) || got.Unplaced != nil {
			t.Errorf("passages of %d words: %+v", words, got)
		}
	}
	one := cutInto(t, 400, planted)
	if got := annotation.TagsIn(one, one.Overview(0), tags); len(got.ByPiece) != 1 || len(got.Unplaced) != 1 {
		t.Errorf("of two tags on one passage, one should be shown and one reported: %+v", got)
	}
	short := cutInto(t, 50, planted)
	tags = annotation.WithTag(short, tags, text.PassageLevel, 2, "")
	if got := annotation.TagsIn(short, short.Overview(0), tags).ByPiece; !maps.Equal(got, map[int]string{3: "feast", 6: "battle", 7: "battle"}) {
		t.Errorf("with one piece's tag removed: %v", got)
	}
}

func TestATagOnAChapterThatIsLeftOutIsReported(t *testing.T) {
	planted := fixture.PlantedBook("One", 1, 4, 2, nil)
	before := cutInto(t, 100, planted)
	tags := annotation.WithTag(before, nil, text.ChapterLevel, 1, "feast")
	tags = annotation.WithTag(before, tags, text.ChapterLevel, 3, "battle")
	edited := *planted
	edited.Sections = slices.Clone(planted.Sections)
	edited.Sections[1].LeftOut = true
	after := cutInto(t, 100, &edited)
	got := annotation.TagsIn(after, after.Overview(0), tags)
	if !maps.Equal(got.ByPiece, map[int]string{2: "battle"}) || len(got.Unplaced) != 1 || got.Unplaced[0].Tag != "feast" {
		t.Errorf("got %+v", got)
	}
}
