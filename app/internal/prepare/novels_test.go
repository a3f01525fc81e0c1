package prepare

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/text"
	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling"
	"github.com/wenmai/wenmai/modeling/analysis"
)

var themeSeeds = flag.Int("theme-seeds", 1, "the number of seeds with which each novel's topics are checked")

// The answer lists are model-labelled. Words stand between commas.
var novelAnswers = []struct {
	file string
	// leads are the ten main characters, and others the rest of the right names for the cast's first 30.
	leads, others string
	// unwanted are further names, forms of address and filler that have been seen in or near the top words.
	unwanted string
	// Each theme must have a topic with three of its words among the top ten.
	themes []string
}{
	{
		"hongloumeng.txt", "宝玉,黛玉,宝钗,凤姐,贾母,王夫人,袭人,贾政,贾琏,探春",
		"平儿,薛姨妈,紫鹃,湘云,鸳鸯,李纨,贾珍,尤氏,晴雯,邢夫人,刘姥姥,薛蟠,香菱,麝月,贾蓉,贾赦,惜春,贾芸,雨村,周瑞家的,芳官,妙玉,贾环,雪雁,金桂,茗烟,迎春,赵姨娘,林姑娘,莺儿,宝琴,宝蟾,秦钟",
		"老太太,太太,老爷,二爷,姑娘,奶奶,姐姐,妹妹,丫头,主子,英莲,封肃,元春,智能,狗儿,二姨,弟,奴,婆,藕,门口,答言,懂得,理会,打发,着急,胡涂,喜欢,讲究,高兴,悄悄的,令郎,要死,意欲,林家,薛家,张家,小丫头,小蹄子,君,夏家,彩霞,恒王,焦大,由不得,照应,照看,打开",
		[]string{"诗,韵,联,菊,社,吟,题目,海棠", "病,药,大夫,方子,脉,诊,太医", "酒,杯,饮,掷,席,罚,喝", "银子,钱,买,卖,赎,月钱,银钱"},
	},
	{
		"xiyouji.txt", "行者,八戒,三藏,沙僧,如来,观音,玉帝,太宗,牛魔王,哪吒",
		"大圣,唐僧,老孙,悟空,猴王,老君,唐王,沙和尚,佛祖,玄奘,罗刹,金星,牛王,悟净,雷公,李天王,木叉,光蕊,小龙,二郎,魏征,伯钦,清风,王母,明月,寿星,高老,惠岸,观世音,刘洪,老魔,二魔,御弟,玉皇,老怪",
		"师父,长老,呆子,徒弟,大王,圣僧,菩萨,祖师,猪八戒,善财,老牛,王道,妖道,拂云叟,伶俐虫,四大,二星,大众,太保,不吃,打开,老僧,君,金圣宫,黄袍,寇家,老母",
		nil,
	},
	{
		"shuihuzhuan.txt", "宋江,李逵,武松,林冲,吴用,鲁智深,卢俊义,晁盖,燕青,柴进",
		"戴宗,花荣,王庆,石秀,杨志,呼延灼,秦明,史进,公孙胜,张顺,李俊,张清,朱仝,关胜,杨雄,高太尉,时迁,雷横,徐宁,方腊,西门庆,刘唐,解宝,王婆,琼英,武大,解珍,高俅,童贯,孙立,宋先锋,董平",
		"哥哥,兄弟,小人,及时雨,武行者,行者,星主,杰,王都尉,柴皇城,黄达,谓之,庄上来,一员大将,人氏,归来,结果,大小,恭人,衙内,大辽国主,高邻,嗟叹,老母",
		nil,
	},
	{
		"sanguoyanyi.txt", "曹操,刘备,孔明,关公,张飞,孙权,周瑜,吕布,司马懿,赵云",
		"姜维,袁绍,云长,魏延,马超,董卓,邓艾,孙策,张郃,刘表,孟获,张辽,鲁肃,黄忠,庞统,曹丕,曹仁,陆逊,关兴,许褚,夏侯惇,徐晃,吕蒙,袁术,董承,庞德,李傕,王允,甘宁,孟达,马岱,曹洪,曹睿,张苞,陈宫",
		"丞相,主公,将军,先主,后主,先帝,献帝,君,国舅,诸公,汉中王,刘豫州,左慈,慈,管辂,祢衡,阿斗,阿会喃,高沛,布,瑾,久闻,稽,见于,老贼,臣",
		nil,
	},
	{
		"pride_and_prejudice.txt", "Elizabeth,Mr. Darcy,Jane,Mr. Bingley,Wickham,Lydia,Mrs. Bennet,Mr. Bennet,Mr. Collins,Lady Catherine",
		"Lizzy,Miss Bingley,Charlotte,Kitty,Miss Bennet,Mrs. Gardiner,Sir William,Miss Darcy,Mary,Colonel Fitzwilliam,Mr. Gardiner,Mrs. Collins,Colonel Forster,Miss Lucas," +
			"Eliza,Mrs. Hurst,Mrs. Phillips,Miss de Bourgh,Maria,Lady Lucas,Georgiana,Mrs. Long,Mr. Hurst,Mrs. Forster,Denny,Phillips,Catherine,Mrs. Jenkinson,Mrs. Reynolds,Charles",
		"darcy,bennet,louisa,caroline,sir,madam,ladyship,lady,say,reply,fit,send,occasion,impossible,place,fine,object,form,tete,bye",
		nil,
	},
}

func sharedNovel(t testing.TB, file string) *importers.Book {
	t.Helper()
	if testing.Short() {
		t.Skip("reads whole novels")
	}
	path := testkit.Shared(t, "corpus/novels/"+file)
	data, err := importers.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	book, err := importers.Read(t.Context(), path, data, importers.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return book
}

func castHolds(cast []text.Person, name string) bool {
	return slices.ContainsFunc(cast, func(p text.Person) bool { return p.Name == name || slices.Contains(p.Aliases, name) })
}

func TestNovelsGiveThemesAndTheirCast(t *testing.T) {
	for _, novel := range novelAnswers {
		t.Run(novel.file, func(t *testing.T) {
			p := prepareBooks(t, Settings{}, sharedNovel(t, novel.file))
			people, right := strings.Split(novel.leads+","+novel.others, ","), 0
			for i := range 30 {
				if slices.ContainsFunc(people, func(name string) bool { return castHolds(p.Cast[i:i+1], name) }) {
					right++
				}
			}
			t.Logf("%d of the cast's first 30 are right", right)
			if right < 28 {
				t.Errorf("the cast begins %+v", p.Cast[:30])
			}
			for _, lead := range people[:10] {
				if !castHolds(p.Cast[:40], lead) {
					t.Errorf("%s is missing", lead)
				}
			}
			unwanted := append(people, strings.Split(novel.unwanted+",只见,说道,笑道,出来,起来,听得,闻言,却说,众人,如今", ",")...)
			for seed := 1; seed <= *themeSeeds; seed++ {
				checkThemes(t, topWordsOf(t, p, seed), unwanted, novel.themes)
			}
		})
	}
}

func topWordsOf(t *testing.T, p *Prepared, seed int) [][]string {
	t.Helper()
	model, err := modeling.Methods()[0].Fit(t.Context(), p.Corpus, modeling.Options{Topics: 20, Seed: uint64(seed)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	topics, ranker := make([][]string, model.Topics()), analysis.NewRanker(model)
	for k := range topics {
		for _, word := range ranker.Top(k, 10, 0.6) {
			topics[k] = append(topics[k], p.Vocabulary[word.ID])
		}
	}
	return topics
}

func checkThemes(t *testing.T, topics [][]string, unwanted, themes []string) {
	t.Helper()
	among := func(words, list []string) []string {
		return slices.DeleteFunc(slices.Clone(words), func(w string) bool { return !slices.Contains(list, w) })
	}
	found := among(slices.Concat(topics...), unwanted)
	t.Logf("%d of 200 top words are unwanted: %v", len(found), found)
	if len(found) > 20 {
		t.Error("that is over a tenth")
	}
	for _, theme := range themes {
		if !slices.ContainsFunc(topics, func(words []string) bool { return len(among(words, strings.Split(theme, ","))) >= 3 }) {
			t.Errorf("no topic is about %s: %v", theme, topics)
		}
	}
}

func TestNovelsTogetherKeepTheirOwnCasts(t *testing.T) {
	dream, journey := sharedNovel(t, "hongloumeng.txt"), sharedNovel(t, "xiyouji.txt")
	p := prepareBooks(t, Settings{Names: MergeNames}, dream, journey)
	// She has other names too, but they are the fewer.
	got, want := modelCount(p, "黛玉"), strings.Count(dream.Text, "黛玉")
	if got*100 < want*98 || got*2 > want*3 {
		t.Errorf("黛玉 is counted %d times, and the text has that name %d times", got, want)
	}
	// 鸳鸯 is a maid in one book and a duck in the other.
	for name, book := range map[string]int{"鸳鸯": 0, "八戒": 1} {
		if i := slices.IndexFunc(p.Cast, func(p text.Person) bool { return p.Name == name }); i < 0 || !slices.Equal(p.Cast[i].Books, []int{book}) {
			t.Errorf("%s is not a person of book %d alone", name, book)
		}
	}

	// These are different editions too, so some words really differ.
	traditional := prepareBooks(t, Settings{}, sharedNovel(t, "xiyouji_traditional.txt"))
	simplified, shared := prepareBooks(t, Settings{}, journey), 0
	for _, word := range simplified.Vocabulary[:1000] {
		if slices.Contains(traditional.Vocabulary, word) {
			shared++
		}
	}
	t.Logf("the scripts share %d of the commonest 1,000 words", shared)
	if shared < 950 {
		t.Error("that is too few")
	}
}

func BenchmarkPrepare(b *testing.B) {
	books := []*importers.Book{sharedNovel(b, "hongloumeng.txt")}
	run := func(b *testing.B, settings Settings) {
		if _, err := wordPreparer.Prepare(b.Context(), books, settings, nil); err != nil {
			b.Fatal(err)
		}
	}
	run(b, Settings{})
	b.Run("from the text", func(b *testing.B) {
		for b.Loop() {
			wordPreparer.stages.Store(nil)
			run(b, Settings{})
		}
	})
	b.Run("one more stop word", func(b *testing.B) {
		for b.Loop() {
			run(b, Settings{Choices: Choices{{StopWord, "丫头", ""}}})
		}
	})
}
