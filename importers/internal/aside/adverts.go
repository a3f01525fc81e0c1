package aside

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wenmai/wenmai/importers/internal/prose"
)

// These are in bytes. A longer line is taken for the book's own.
const (
	longestAdvert = 600
	longestStamp  = 200
)

var (
	stampLine = regexp.MustCompile(`^[(\[【]?(?:(?:更新|发布|发表|上传)(?:时间|日期|于):?\d.{0,50}|(?:本章)?字数:?\d.{0,50}|本章(?:完|结束)|未完待续.?` +
		`|(?:输入|录入|打字|扫描|校对|扫校|排版)者?[:︰].{0,40})[)\]】]?$`)
	markupLine = regexp.MustCompile(`^(?:[\[\]{}][\[\]{},]*|"[a-z_]+": ?(?:"[^"]*"|[\d\[{]+),?|(?i:\[illustration[^\]]*\])|` + "```\\w*" + `)$`)
	webAddress = regexp.MustCompile(`(?:https?://|www\.)[a-z0-9./_?=&%-]+|[a-z0-9-]{2,}\.(?:com|net|org|cn|cc|info)\b`)

	// A story never says the sure phrases, but may say one of the others.
	surePhrases = strings.Fields(`仅供读者 小时内删除 不得用作商业 不得用于商业 购买正版 支持正版 版权声明 电子书下载 txt下载 txt电子书 txt小说
		txt全集 请记住本站 请记住本书 请收藏本站 转载请 求月票 求推荐票 章节内容开始 章节内容结束 手机用户请 本章未完 点击下一页 侵犯了您的
		一秒记住 本书来自 本书下载 更多精彩小说 更多好书 用户上传之内容`)
	likelyPhrases = strings.Fields(`小说网 文学网 中文网 书屋网 电子书 最新章节 最快更新 无弹窗 本站 网友 版权 免费下载 免费阅读 在线阅读 请访问
		整理校对 整理制作 本书由 求收藏 求订阅 笔趣阁 首发 全文阅读 ebook download`)

	// simplified folds the traditional characters of the phrases above.
	simplified = func() map[rune]rune {
		from := []rune("僅讀時內刪於業購買權聲電書載說請記轉薦節開結機戶點擊頁來傳網學無彈費閱線訪問對製訂筆閣發佈數續輸錄掃")
		to := []rune("仅读时内删于业购买权声电书载说请记转荐节开结机户点击页来传网学无弹费阅线访问对制订笔阁发布数续输录扫")
		pairs := map[rune]rune{}
		for i, r := range from {
			pairs[r] = to[i]
		}
		return pairs
	}()
)

// undisguise undoes what sites do to slip past filters: "wＷ w.exam ple.Ｃom".
func undisguise(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 0x4E00 <= r && r <= 0x9FFF:
			if plain, ok := simplified[r]; ok {
				return plain
			}
			return r
		case unicode.IsSpace(r):
			return -1
		case '！' <= r && r <= '～':
			r -= '！' - '!'
		}
		return unicode.ToLower(r)
	}, text)
}

func judgeLine(text string) Reason {
	if len(text) > longestAdvert {
		return ""
	}
	if isMenu(text) {
		return Comment
	}
	if strings.ContainsRune("[]{}\"`", rune(text[0])) && markupLine.MatchString(text) {
		return Markup
	}
	if !strings.ContainsFunc(text, prose.IsHan) {
		// English prose has full stops between words, so only a bare address counts.
		if !strings.ContainsAny(text, "/wWｗＷ") || len(text) > 80 || !strings.ContainsAny(text[:len(text)-1], ".．") {
			return ""
		}
		if plain := undisguise(text); (strings.HasPrefix(plain, "www.") || strings.HasPrefix(plain, "http")) && webAddress.FindString(plain) == plain {
			return Advert
		}
		return ""
	}
	if strings.Contains(text, "“") || strings.Contains(text, "「") {
		return ""
	}
	// A sentence of the story may have an advert in brackets, which goes alone.
	if rest := new(Remover).Inside(text, 0); prose.HasStop(rest) {
		text = rest
	}
	plain := undisguise(text)
	if len(plain) < longestStamp && stampLine.MatchString(plain) {
		return Stamp
	}
	if points := advertPoints(plain); points >= 3 || points == 2 && !prose.HasStop(text) || points == 1 && isSiteName(plain) || isDisguisedSite(plain) {
		return Advert
	}
	return ""
}

func advertPoints(plain string) int {
	points := 0
	if strings.Contains(plain, ".") {
		if webAddress.MatchString(plain) {
			points += 2
		}
		plain = strings.ReplaceAll(plain, ".", "")
	}
	for _, phrase := range surePhrases {
		if strings.Contains(plain, phrase) {
			return 3
		}
	}
	for _, phrase := range likelyPhrases {
		if strings.Contains(plain, phrase) {
			points++
		}
	}
	return points
}

func isSiteName(plain string) bool {
	letters := prose.Letters(plain)
	return utf8.RuneCountInString(letters) <= 12 && !prose.HasStop(plain) && (strings.HasSuffix(letters, "网") || strings.HasSuffix(letters, "阁"))
}

var siteWords = regexp.MustCompile(`小说.{0,6}(?:网|txt|天堂)|txt.{0,6}(?:小说|天堂|书)|(?:文学|书|中文)网$`)

// isDisguisedSite reports whether a short line is a site's name strewn with marks: 小.说|t.xt+网.
func isDisguisedSite(plain string) bool {
	const longestName, fewestMarks = 60, 2
	if len(plain) > longestName || prose.IsClosed(plain) && strings.ContainsAny(plain, ",，") {
		return false
	}
	letters := prose.Letters(plain)
	marks := utf8.RuneCountInString(plain) - utf8.RuneCountInString(letters)
	return marks >= fewestMarks && strings.ContainsAny(plain, ".|/*+_`~@#^=\\") && siteWords.MatchString(letters)
}

// growAdverts adds the rest of a notice that runs over several lines: the rules
// drawn round it, and the lines beside or within it that are doubtful alone.
func growAdverts(lines []prose.Line, reasons []Reason, isHeading func(string) bool) {
	isNotice := func(i int) bool { return i >= 0 && i < len(lines) && (reasons[i] == Advert || reasons[i] == Stamp) }
	grow := func(i, beside int) {
		text := lines[i].Text
		if reasons[i] != "" || !isNotice(beside) || len(text) > longestAdvert/3 || isHeading(text) {
			return
		}
		if len(text) >= 4 && strings.Trim(text, "-=_*~—─＝") == "" ||
			reasons[beside] == Advert && !strings.ContainsAny(text, "“「。") && advertPoints(undisguise(text)) > 0 {
			reasons[i] = reasons[beside]
		}
	}
	for i := range lines {
		grow(i, i-1)
	}
	for i := len(lines) - 1; i >= 0; i-- {
		grow(i, i+1)
	}
}
