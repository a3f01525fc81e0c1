package chart

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	chineseWords = strings.Fields(`诗 海棠 诗社 韵 菊花 题目 律诗 联句 螃蟹 芦雪庵 梅花 笔 限韵 一首 新奇 社长 秋 咏 桂花 别号
		评 纸 誊录 雅 酒 花 月 词 杜工部 意思 灯谜 雪 香 潇湘妃子 竹 画 园子 对 清 稿 窗 墨 梦 风流 次日 议定 罚 妙 典故 平仄
		起承转合 虚实 帖 亭 水 影 魂 霜 篱 黄昏 栏杆 砚 书 吟 和 赏 请 东道 茶 果`)
	englishWords = strings.Fields(`ball dance partner evening assembly room dancing Netherfield music handsome officers agreeable
		party supper gentlemen ladies acquaintance pleasure invitation carriage gown play song compliment manners admiration
		neighbourhood introduced lively spirits tolerable pride card table stood danced twice engaged hand set night company
		friend young pretty smile eyes fine instrument sing applause tired late morning talk delight bow civility honour`)
	topicNames = strings.Fields("宴饮·酒令 病·药方 诗社·海棠 银子·账目 官司·衙门 梦·太虚幻境 园林·匾额 丧事·灵柩 读书·八股 婚事·媒人 衣裳·首饰 僧道·因果 戏·曲子 哭·眼泪 宫廷·省亲")
)

func topicName(i int) string { return fmt.Sprintf("%d %s", i+1, topicNames[i%len(topicNames)]) }

func chapterName(i int) string {
	return fmt.Sprintf("第%d回 甄士隐梦幻识通灵 贾雨村风尘怀闺秀", i+1)
}

func weighted(texts []string) []Word {
	words := make([]Word, len(texts))
	for i, text := range texts {
		words[i] = Word{Text: text, Weight: 0.08 / math.Pow(float64(i+2), 0.85)}
	}
	return words
}

// wandering returns shares for each topic that drift smoothly and sum to 1.
func wandering(topics, steps int) []Series {
	random := rand.New(rand.NewPCG(1, 2))
	series, logits, speeds := make([]Series, topics), make([]float64, topics), make([]float64, topics)
	for range steps {
		sum := 0.0
		for k := range logits {
			speeds[k] = 0.75*speeds[k] + 0.16*random.NormFloat64()
			logits[k] = 0.86*logits[k] + speeds[k]
			sum += math.Exp(logits[k])
		}
		for k := range series {
			series[k] = Series{Name: topicName(k), Ink: Topic(k), Values: append(series[k].Values, math.Exp(logits[k])/sum)}
		}
	}
	return series
}

func balancedMerges(leaves int) []Merge {
	var merges []Merge
	for next := 0; len(merges) < leaves-1; next += 2 {
		merges = append(merges, Merge{next, next + 1, math.Pow(float64(len(merges)+3)/float64(leaves), 2)})
	}
	return merges
}

// samples returns a chart of every kind, each with the given title.
func samples(title string) map[string]Chart {
	random := rand.New(rand.NewPCG(3, 4))
	series, chapters := wandering(15, 120), make([]string, 120)
	for i := range chapters {
		chapters[i] = chapterName(i)
	}
	signed := weighted(chineseWords)
	for i := 1; i < len(signed); i += 3 {
		signed[i].Weight *= -1
	}
	var bars []Bar
	var intervals []Interval
	var topics, passages []Point
	for k := range 15 {
		bars = append(bars, Bar{Label: topicName(k), Value: 0.12 - 0.011*float64(k), Ink: Topic(k)})
		d := 0.02 * random.NormFloat64()
		intervals = append(intervals, Interval{Label: topicName(k), Value: d, Low: d - 0.018, High: d + 0.018, Significant: math.Abs(d) > 0.018, Ink: Topic(k)})
		topics = append(topics, Point{X: 1.6 * random.NormFloat64(), Y: random.NormFloat64(), Size: 1 / float64(k+2), Label: topicName(k), Ink: Topic(k), Selected: k == 2})
	}
	var inks []Ink
	for i := range 120 {
		passages = append(passages, Point{X: random.NormFloat64() + float64(i/40*2), Y: random.NormFloat64(), Label: fmt.Sprint("Chapter ", i+1), Ink: Group(i / 40)})
		inks = append(inks, Group(i/8))
	}
	share, books := Axis{Label: "占比", Format: Percent}, []Key{{"红楼梦", Group(0)}, {"Pride and Prejudice", Group(1)}, {"三國演義", Group(2)}}
	focused := append([]Series(nil), series...)
	focused[2].Highlighted = true
	book := func(name string, from int) Chart {
		return Lines{Title: name, Series: series[from : from+2], Labels: chapters, Y: share, FromZero: true}
	}
	heatmap := Heatmap{Title: title, Rows: 120, Columns: 15, Value: func(r, c int) float64 { return series[c].Values[r] },
		RowLabel: chapterName, ColumnLabel: topicName, ColumnInk: Topic, RowTitle: "章节", ColumnTitle: "主题", Scale: share}
	diverging := Heatmap{Title: title, Rows: 16, Columns: 6, Diverging: true, Merges: balancedMerges(16),
		Value: func(r, c int) float64 { return series[c].Values[4*r] - 0.08 }, Scale: Axis{Label: "Loading"},
		RowLabel: func(r int) string { return fmt.Sprint("Chapter ", r+1) }, ColumnLabel: func(c int) string { return englishWords[c] }}
	return map[string]Chart{
		"cloud":         Cloud{Title: title, Words: weighted(chineseWords), Ink: Topic(2), Note: "字越大，权重越高"},
		"cloud-english": Cloud{Title: title, Words: weighted(englishWords), Ink: Topic(3)},
		"cloud-signed":  Cloud{Title: title, Words: signed, Positive: "正向", Negative: "负向"},
		"bars":          Bars{Title: title, Bars: bars, Axis: share},
		"intervals": Intervals{Title: title, Intervals: intervals, Axis: Axis{Label: "Difference in share", Format: Percent},
			Below: "后四十回较多", Above: "前八十回较多", Significant: "Significant", NotSignificant: "Not significant"},
		"sparkline":     Sparkline{Values: series[0].Values, Ink: Topic(0)},
		"strip":         Strip{Title: title, Values: series[1].Values, Ink: Topic(1), Marked: true, Position: 40, Breaks: []int{10, 50, 80}},
		"lines":         Lines{Title: title, Series: series[:5], Labels: chapters, X: Axis{Label: "章节"}, Y: share, FromZero: true, Markers: []Marker{{80, "第81回"}}},
		"lines-focused": Lines{Title: title, Series: focused, Labels: chapters, Y: share, FromZero: true},
		"lines-few": Lines{Title: title, X: Axis{Label: "Number of topics"}, Y: Axis{Label: "Perplexity"}, Markers: []Marker{{20, "Recommended"}},
			Series: []Series{{X: []float64{5, 10, 20, 40}, Values: []float64{2900, 2600, 2450, 2480}}}},
		"stream":            Stream{Title: title, Series: series, Labels: chapters, Y: share, Markers: []Marker{{80, "第81回"}}},
		"panels":            Panels{Title: title, SameScale: true, Charts: []Chart{book("红楼梦", 0), book("西游记", 2), book("水浒传", 4), book("Emma", 6)}},
		"heatmap":           heatmap,
		"heatmap-diverging": diverging,
		"map":               Scatter{Title: title, Points: topics, Map: true, Note: "圆的面积表示占比"},
		"scatter":           Scatter{Title: title, Points: passages, Legend: books, X: Axis{Label: "Coherence"}, Y: Axis{Label: "Exclusivity"}},
		"dendrogram":        Dendrogram{Title: title, Labels: chapters[:16], Merges: balancedMerges(16), Inks: inks, Axis: Axis{Label: "距离"}, Legend: books[:2]},
	}
}

var gallery = flag.String("gallery", "", "a folder in which to draw every kind of chart, to look at")

func TestEveryChartIsWritten(t *testing.T) {
	folder, themes := t.TempDir(), map[string]Theme{"print": Print()}
	if *gallery != "" {
		folder, themes["light"], themes["dark"] = *gallery, Light(), Dark()
	}
	for name, c := range samples("红楼梦 · A title") {
		for look, theme := range themes {
			var png, svg strings.Builder
			scene := c.Layout(640, 400, theme)
			if err := scene.WritePNG(&png, 96); err != nil {
				t.Fatal(err)
			}
			if err := scene.WriteSVG(&svg); err != nil {
				t.Fatal(err)
			}
			for extension, content := range map[string]string{".png": png.String(), ".svg": svg.String()} {
				if err := os.WriteFile(filepath.Join(folder, name+"-"+look+extension), []byte(content), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if share := inked(scene.Image(1), theme.Background); share < 0.01 {
				t.Errorf("%s in %s: only %.3f of the picture is drawn on", name, look, share)
			}
		}
	}
}
