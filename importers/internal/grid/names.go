package grid

import (
	"regexp"
	"strings"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// Role is what a header says that its column holds.
type Role int

// The roles.
const (
	Unknown Role = iota
	// StopWords is a header that is never itself a word of a list, as "word" might be.
	StopWords
	Words
	// Category is a kind of word, such as 人名.
	Category
	Texts
	Titles
	Index
	Frequency
	Tag
	// Detail is any other fact about a row.
	Detail
)

func (r Role) isContent() bool { return r == StopWords || r == Words || r == Texts }

var roles = []struct {
	role    Role
	pattern *regexp.Regexp
}{
	{StopWords, whole(`sw|.{0,24}stop(?:word|list).{0,16}|.{0,12}(?:停用|停止[词詞]|停[词詞]).{0,12}|wordlist|(?:column|col|列|欄|field|v)\d{1,2}`)},
	{Words, whole(`words?|terms?|tokens?|keywords?|vocab(?:ulary)?|phrases?|lemma|entry|items?|[单單]?[词詞][语語汇彙条條组組表典库庫]?|字[词詞]|` +
		`.{0,8}[词詞][表典库庫]|(?:关键|關鍵|过滤|過濾|屏蔽|排除|禁用|无用|無用|常用|自定义|自定義|高频|高頻)[词詞]语?`)},
	{Category, whole(`names?|characters?|chinese|english|人名|姓名|人物|地名|名[称稱]|中文|英文|[虚虛代助副连連介叹嘆量动動名][词詞]|形容[词詞]|[语語][气氣][词詞]|[标標][点點](?:符[号號])?`)},
	{Texts, whole(`(?:full|raw)?texts?|contents?|body|documents?|passage|paragraph|sentence|review|abstract|(?:文本|正文|[评評][论論])?[内內]容|文本|正文|全文|原文|段落|句子|[评評][论論]|摘要`)},
	{Titles, whole(`title|heading|headline|chapter|[标標][题題]|[题題]目|篇名|回目|章[节節]名?`)},
	{Index, whole(`(?:doc|row)?id|no|num|number|index|idx|row|rank|unnamed\d*|序[号號]?|[编編][号號]|行[号號]|排名`)},
	{Frequency, whole(`freq(?:uency)?|counts?|weight|[词詞][频頻]|[频頻][率次数數]|次[数數]|[权權]重`)},
	{Tag, whole(`pos|tags?|flag|partofspeech|[词詞][性类類]`)},
	{Detail, whole(`type|category|class|group|label|lang(?:uage)?|notes?|comments?|remarks?|description|meaning|reason|source|author|date|year|volume|book|` +
		`[类類][型别別]|分[类類组組]|[标標][签籤]|[语語][言种種]|[备備][注註]|[说說]明|[释釋][义義]|原因|[来來]源|作者|.{0,4}日期|年[份月]?|.{0,4}[时時][间間]|朝代|[书書]名|卷|拼音`)},
}

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

// RoleOf reads a header, whatever its case, spaces and punctuation.
func RoleOf(header string) Role {
	if len(header) > 100 {
		return Unknown
	}
	name := prose.Letters(header)
	for _, r := range roles {
		if r.pattern.MatchString(name) {
			return r.role
		}
	}
	return Unknown
}

var (
	notesName = whole(`notes?|readme|about|info|instructions?|overview|(?:使用)?[说說]明|[备備][注註]|概[览覽]|封面`)
	caption   = regexp.MustCompile(`\pL[:：] ?\S|^(?:#|//) ?\pL{2}|(?i)\b(?:list|table|export(?:ed)?|report|generated|created)\b.|.\b(?i:list|report)$|[词詞]表|列表|清[单單]|一[览覽]|[导匯][出]`)
	number    = regexp.MustCompile(`^[-+]?\d[\d,]*(?:\.\d*)?(?:[eE][-+]?\d+)?%?$`)
)

// IsNotes reports whether a sheet's name says that it explains the others.
func IsNotes(sheet string) bool { return notesName.MatchString(prose.Letters(sheet)) }

// IsNumber reports whether a cell is a number.
func IsNumber(cell string) bool { return cell != "" && cell[0] <= '9' && number.MatchString(cell) }

// isCaption reports whether a cell reads as a table's title, or as a line such as "Exported: 2024".
func isCaption(cell string) bool {
	return len(cell) < 200 && !prose.HasStop(cell) && (caption.MatchString(cell) || RoleOf(cell) == StopWords && strings.ContainsAny(cell, " 表"))
}
