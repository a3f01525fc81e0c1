package speech

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/annotation"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/testkit/fixture"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
)

// story prepares a text with a given cast, each person's names between slashes.
func story(t testing.TB, cast, source string) *text.Text {
	t.Helper()
	var people [][]string
	for person := range strings.SplitSeq(cast, ",") {
		people = append(people, strings.Split(person, "/"))
	}
	return fixture.Prepared(t, prepare.Settings{People: people}, testkit.Book(t, "story.txt", source)).Text
}

func turnsOf(t testing.TB, of *text.Text, annotations ...annotation.Annotation) Turns {
	t.Helper()
	return testkit.Succeed(Of(t.Context(), of, annotations))(t)
}

func nameOf(of *text.Text, person int) string {
	if person == Nobody {
		return "?"
	}
	return of.Cast[person].Name
}

func speakersOf(of *text.Text, turns Turns) string {
	var names []string
	for _, turn := range turns {
		names = append(names, nameOf(of, turn.Speaker))
	}
	return strings.Join(names, " ")
}

const (
	chineseCast = "远山,明兰,何大川"
	englishCast = "Agnes,Mr. Holt,Martin"
)

func TestTurnsAndTheirSpeakers(t *testing.T) {
	// Each turn is its speaker, its verb and its parts.
	for name, c := range map[string]struct {
		cast, source string
		want         []string
	}{
		"a name before the verb": {chineseCast, `远山冷笑道：“你来迟了。”明兰听了，忙拉着何大川的手说道：“路上不好走。”`,
			[]string{"远山 冷笑道 你来迟了。", "明兰 说道 路上不好走。"}},
		"a subject left out": {chineseCast, `远山道：“坐罢。”又向明兰问道：“几时到的？”`,
			[]string{"远山 道 坐罢。", "远山 问道 几时到的？"}},
		"a list of objects":  {chineseCast, `何大川进来，给远山、明兰请了安，方说道：“车来了。”`, []string{"何大川 说道 车来了。"}},
		"someone who enters": {chineseCast, `远山正在看书，只见明兰走来，笑道：“还不睡么？”`, []string{"明兰 笑道 还不睡么？"}},
		"strangers":          {chineseCast, `远山进了门。那婆子道：“找谁？”众人都笑道：“找你。”`, []string{"? 道 找谁？", "? 笑道 找你。"}},
		"a tag between two halves": {chineseCast, "“我不去，”明兰低声说，“你自己去吧。”\n“为什么？”远山问。",
			[]string{"明兰 低声说 我不去，|你自己去吧。", "远山 问 为什么？"}},
		"traditional, in corners":   {chineseCast, `遠山歎道：「他說『不必』，我便走了。」`, []string{"远山 歎道 他說『不必』，我便走了。"}},
		"marks the wrong way round": {chineseCast, `远山道：”走罢。“明兰道：”等一等。“`, []string{"远山 道 走罢。", "明兰 道 等一等。"}},
		"no marks": {chineseCast, `远山笑道：你来迟了。我等了半日。明兰道：路上不好走。说着，坐下喝茶。`,
			[]string{"远山 笑道 你来迟了。我等了半日。", "明兰 道 路上不好走。"}},
		"clipped names": {"赵德昭,钱文肃", `赵德昭见钱文肃。昭曰：“公何来？”肃笑曰：“特来相助。”昭曰：“善。”`,
			[]string{"赵德昭 曰 公何来？", "钱文肃 笑曰 特来相助。", "赵德昭 曰 善。"}},
		"titles and inscriptions are no speech": {chineseCast, `远山到了“望江楼”，见匾上写着：“江天一色。”明兰道：“好字。”`, []string{"明兰 道 好字。"}},
		"a split quotation": {englishCast, `"I shall stay," said Agnes, "until it is dark."` + "\n\n" + `"As you like," Martin answered coldly.`,
			[]string{"Agnes said I shall stay,|until it is dark.", "Martin answered coldly As you like,"}},
		"single marks": {englishCast, `'I don't want the boys' boat,' cried Martin.` + "\n\n" + `'Then it's mine,' said Agnes.`,
			[]string{"Martin cried I don't want the boys' boat,", "Agnes said Then it's mine,"}},
		"several paragraphs": {englishCast, "Mr. Holt said, “It began in the spring.\n\n“By autumn it was over.”\n\n“How sad!” cried Agnes.",
			[]string{"Mr. Holt said It began in the spring.|By autumn it was over.", "Agnes cried How sad!"}},
		"a pronoun":     {englishCast, "Mr. Holt came in with Agnes. He put down his hat.\n\n“It is cold,” he said.", []string{"Mr. Holt said It is cold,"}},
		"words held up": {englishCast, `Agnes called it her "studio" and Martin laughed. "Come in," said Agnes.`, []string{"Agnes said Come in,"}},
	} {
		t.Run(name, func(t *testing.T) {
			of := story(t, c.cast, c.source)
			var got []string
			for _, turn := range turnsOf(t, of) {
				verb := of.Books[0].Text[turn.Verb.Start:turn.Verb.End]
				got = append(got, nameOf(of, turn.Speaker)+" "+verb+" "+strings.Join(turn.Words(of), "|"))
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

const exchange = `"Where have you been all day?" asked Agnes.

"Down at the harbour," said Martin.

"And what did you see there?"

"Nothing but the boats coming in."

"Then you wasted a fine morning."

"I suppose that I did."`

func TestAnExchangeAlternates(t *testing.T) {
	of := story(t, englishCast, exchange)
	turns := turnsOf(t, of)
	if got := speakersOf(of, turns); got != "Agnes Martin Agnes Martin Agnes Martin" {
		t.Fatal(got)
	}
	for k, turn := range turns {
		if turn.Listener != turns[1-k%2].Speaker || (turn.Basis == Named) != (k < 2) || (turn.Basis == Inferred) != (k >= 2) {
			t.Errorf("turn %d is to %s, on basis %d", k, nameOf(of, turn.Listener), turn.Basis)
		}
	}
}

func TestTheListenerIsWhoIsAddressed(t *testing.T) {
	of := story(t, chineseCast, `何大川道：“天晚了。”远山向明兰道：“你先回去。”明兰道：“何大川，你送我。”远山心中暗想：“也好。”`)
	var got []string
	for _, turn := range turnsOf(t, of)[1:] {
		got = append(got, nameOf(of, turn.Listener))
	}
	if want := []string{"明兰", "何大川", "?"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheNarratorIsWhomTheOthersAddress(t *testing.T) {
	const call = "\"Come here, Martin,\" said Agnes.\n\n\"In a moment,\" I said.\n\n"
	of := story(t, englishCast, strings.Repeat(call, 5))
	if got := speakersOf(of, turnsOf(t, of)[:2]); got != "Agnes Martin" {
		t.Errorf("called by name: %s", got)
	}
	of = story(t, englishCast, strings.Repeat(strings.Replace(call, ", Martin", "", 1), 5))
	if got := speakersOf(of, turnsOf(t, of)[:2]); got != "Agnes ?" {
		t.Errorf("never named: %s", got)
	}
}

func TestACorrectionOutlivesEditsAndFollowsTheCast(t *testing.T) {
	source := "Mr. Holt sat by the fire.\n\n" + exchange
	of := story(t, englishCast, source)
	found := turnsOf(t, of)
	corrections := annotation.WithSpeaker(of, nil, found[3].Parts, "Agnes")
	corrections = annotation.WithSpeaker(of, corrections, found[3].Parts, "Mr. Holt")
	if len(corrections) != 1 {
		t.Fatalf("a second correction of a turn left %d", len(corrections))
	}
	for want, changed := range map[string]*text.Text{
		"Mr. Holt": story(t, englishCast, "A new opening was written.\n\n"+source),
		"Martin":   story(t, "Agnes,Martin/Mr. Holt", source),
	} {
		if turn := turnsOf(t, changed, corrections...)[3]; nameOf(changed, turn.Speaker) != want || turn.Basis != Corrected {
			t.Errorf("got %s on basis %d, want %s", nameOf(changed, turn.Speaker), turn.Basis, want)
		}
	}
	if turn := turnsOf(t, of, annotation.WithSpeaker(of, nil, found[0].Parts, "")...)[0]; turn.Speaker != Nobody || turn.Basis != Corrected {
		t.Errorf("given to nobody: %+v", turn)
	}
	if restored := turnsOf(t, of, annotation.WithoutSpeaker(of, corrections, found[3].Parts)...); !reflect.DeepEqual(restored, found) {
		t.Errorf("taken back: %s", speakersOf(of, restored))
	}
}

func TestACorrectionBearsOnTheTurnsAroundIt(t *testing.T) {
	untagged := strings.NewReplacer(" asked Agnes.", "", `," said Martin`, `."`).Replace(exchange)
	of := story(t, englishCast, "Agnes and Martin met at the gate.\n\n"+strings.ReplaceAll(untagged, `.".`, `."`))
	found := turnsOf(t, of)
	for _, pair := range [][2]string{{"Agnes", "Martin"}, {"Martin", "Agnes"}} {
		corrections := annotation.WithSpeaker(of, annotation.WithSpeaker(of, nil, found[0].Parts, pair[0]), found[1].Parts, pair[1])
		if got := speakersOf(of, turnsOf(t, of, corrections...)[2:4]); got != pair[0]+" "+pair[1] {
			t.Errorf("after %s and %s come %s", pair[0], pair[1], got)
		}
	}
}

func TestACorrectionBringsInSomeoneWhomTheChapterNeverNames(t *testing.T) {
	of := story(t, englishCast, "Chapter 1\n\nAgnes was at home.\n\nChapter 2\n\n"+strings.Replace(exchange, "Agnes", "his wife", 1))
	found := turnsOf(t, of)
	corrected := turnsOf(t, of, annotation.WithSpeaker(of, nil, found[0].Parts, "Agnes")...)
	if before, after := speakersOf(of, found), speakersOf(of, corrected); strings.Contains(before, "Agnes") || after != "Agnes Martin Agnes Martin Agnes Martin" {
		t.Errorf("%s became %s", before, after)
	}
}

func TestCancelledWorkIsNotKept(t *testing.T) {
	of := story(t, englishCast, exchange)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := Of(ctx, of, nil)
	if !errors.Is(err, context.Canceled) || len(turnsOf(t, of)) != 6 {
		t.Errorf("got %v, and then %d turns", err, len(turnsOf(t, of)))
	}
}

func TestAnyJumbleGivesTurnsInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, pieces := range [][]string{
		strings.Split(`“|”|「|」|"|：|，|。|？|……|远山|明兰|山|他|我|的|父亲|笑|道|曰|说|地|着|向|只见|得|众人|（|）|天气| |`+"\n", "|"),
		strings.Split(`“|”|"|'|’|‘|,|.|?|--| | | |Agnes|Martin|'s| he | I | her | the |said| went on|mother|coldly|`+"\n", "|"),
	} {
		for round := range 60 {
			var source strings.Builder
			for range 400 {
				source.WriteString(pieces[random.IntN(len(pieces))])
			}
			book := testkit.Book(t, "jumble.txt", source.String())
			p, err := fixture.Preparer.Prepare(t.Context(), []*importers.Book{book}, prepare.Settings{Segmented: round%3 == 0}, nil)
			if err == nil {
				checkOrder(t, p.Text)
			}
		}
	}
}

func checkOrder(t *testing.T, of *text.Text) {
	t.Helper()
	end := 0
	for _, turn := range turnsOf(t, of) {
		for _, part := range turn.Parts {
			if part.Start < end || part.End <= part.Start || of.Passages[part.Passage].Chapter != turn.Chapter {
				t.Fatalf("%+v follows byte %d of %q", turn, end, of.Books[0].Text)
			}
			end = part.End
		}
		if turn.Speaker != Nobody && turn.Speaker == turn.Listener || (turn.Speaker == Nobody) != (turn.Basis == Unknown) {
			t.Fatalf("%+v in %q", turn, of.Books[0].Text)
		}
	}
}
