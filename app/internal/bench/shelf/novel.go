//go:build linux

package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

const (
	novelCharacters   = 500_000
	chapterCharacters = 6_000
	sceneCharacters   = 900
	castSize          = 80
	ownWords          = 150
	themesInNovel     = 30
)

var (
	surnames   = []rune("王李张刘陈杨赵黄周吴徐孙胡朱林何郭罗梁宋郑谢韩唐冯董萧程曹袁邓许傅沈彭吕苏卢蒋蔡贾魏薛叶阎潘杜戴钟汪姜范姚谭廖邹熊陆郝孔崔邱秦顾侯邵孟")
	givenNames = []rune("文玉春秀云兰英德明华芳志世元庆宝凤霞梅松柏琴瑞祥荣贵俊杰婉淑贞慧仲伯彦廷鸿翠莲蓉菊珍琳瑶璋谦恒泰昌盛岳峰涛澜")
	particles  = strings.Fields("的 了 是 也 不 在 他 又 便 我 你 这 那 都 就 着 把 却 与 我们 他们 只是 已经 因为 所以 虽然 于是 如何 这样")
	speaking   = strings.Fields("道 笑道 说道 问道 叹道 忙道")
)

// writeShelf writes novels into a folder and returns their paths. A novel
// depends on the seed and its number alone, so a small shelf begins a larger one.
func writeShelf(folder string, novels int, seed uint64) ([]string, error) {
	l, err := newLanguage()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	paths := make([]string, novels)
	for i := range paths {
		paths[i] = filepath.Join(folder, fmt.Sprintf("小说%03d.txt", i+1))
		if err := os.WriteFile(paths[i], []byte(l.novel(seed, i, novelCharacters)), 0o644); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// strand is a theme's course through a novel: it is strongest at peak, as a fraction of the length.
type strand struct {
	theme       int
	peak, width float64
}

// author writes one novel.
type author struct {
	*language
	random *rand.Rand
	// cast and coined are this novel's own.
	cast, coined []string
	strands      []strand

	// present and subjects are the people and themes of the scene.
	present  []string
	subjects []int

	text    strings.Builder
	written int
}

// novel returns the text of a shelf's novel, of about so many characters.
func (l *language) novel(seed uint64, number, characters int) string {
	random := rand.New(rand.NewPCG(seed, uint64(number)))
	a := &author{language: l, random: random}
	for range castSize {
		a.cast = append(a.cast, string([]rune{pick(random, surnames), pick(random, givenNames), pick(random, givenNames)}[:2+min(1, random.IntN(4))]))
	}
	for range ownWords {
		a.coined = append(a.coined, l.coin(random))
	}
	for _, theme := range random.Perm(themeCount)[:themesInNovel] {
		a.strands = append(a.strands, strand{theme, random.Float64(), 0.05 + 0.3*random.Float64()})
	}
	for chapter := 1; a.written < characters; chapter++ {
		end := min(characters, a.written+chapterCharacters/2+random.IntN(chapterCharacters))
		place := float64(a.written) / float64(characters)
		theme := a.themeAt(place)
		a.write(fmt.Sprintf("第%d回　%s%s　%s%s\n\n", chapter, favour(random, a.cast), l.word(random, theme), favour(random, a.cast), l.word(random, theme)))
		for a.written < end {
			a.scene(place)
		}
		a.write("\n")
	}
	return a.text.String()
}

func (a *author) write(text string) {
	a.text.WriteString(text)
	a.written += utf8.RuneCountInString(text)
}

// themeAt draws one of the themes that run at a place in the novel.
func (a *author) themeAt(place float64) int {
	for {
		s := pick(a.random, a.strands)
		if distance := (place - s.peak) / s.width; a.random.Float64() < 0.01+math.Exp(-distance*distance) {
			return s.theme
		}
	}
}

func (a *author) scene(place float64) {
	a.present = []string{favour(a.random, a.cast), favour(a.random, a.cast), favour(a.random, a.cast)}
	a.subjects = []int{a.themeAt(place), a.themeAt(place), a.themeAt(place)}
	for end := a.written + sceneCharacters; a.written < end; {
		a.write("　　")
		for range 1 + a.random.IntN(5) {
			if a.random.IntN(3) == 0 {
				a.write(pick(a.random, a.present) + favour(a.random, speaking) + "：“")
				a.sentence()
				a.write("”")
			} else {
				a.sentence()
			}
		}
		a.write("\n")
	}
}

func (a *author) sentence() {
	for clauses := 1 + a.random.IntN(4); clauses > 0; clauses-- {
		if a.random.IntN(8) == 0 {
			a.write(pick(a.random, a.present))
		}
		for range 3 + a.random.IntN(5) {
			a.write(a.nextWord())
		}
		if clauses > 1 {
			a.write("，")
		}
	}
	a.write(favour(a.random, []string{"。", "？", "！"}))
}

func (a *author) nextWord() string {
	switch chance := a.random.Float64(); {
	case chance < 0.22:
		return favour(a.random, particles)
	case chance < 0.23:
		return favour(a.random, a.coined)
	case chance < 0.5:
		return a.word(a.random, a.random.IntN(themeCount))
	}
	return a.word(a.random, favour(a.random, a.subjects))
}
