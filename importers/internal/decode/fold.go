package decode

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// The radicals of U+2E80 to U+2EFF that are characters too, which Unicode's
// normal forms leave alone. The pairs are those of its EquivalentUnifiedIdeograph.txt.
var (
	radicals   = []rune("⺎⺒⺓⺝⺞⺟⺠⺩⺼⻁⻄⻅⻆⻉⻋⻑⻒⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⻳")
	characters = []rune("兀巳幺月歺母民王肉虎西见角贝车長镸长门青韦页风飞食马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟")
)

// isLookalike reports whether r may be what a PDF's font left in place of
// ordinary letters: a radical, a compatibility ideograph or a ligature.
func isLookalike(r rune) bool {
	return 0x2E80 <= r && r <= 0x2FD5 || 0xF900 <= r && r <= 0xFB06 || 0x2F800 <= r && r <= 0x2FA1D
}

// ordinary returns the letters that a lookalike stands for.
func ordinary(r rune) string {
	for i, radical := range radicals {
		if r == radical {
			return string(characters[i])
		}
	}
	return unusualForms.Replace(norm.NFKC.String(string(r)))
}

// A font for simplified Chinese draws these radicals as the characters on the right.
var unusualForms = strings.NewReplacer("戶", "户", "靑", "青")
