package numeral

import "testing"

func TestParse(t *testing.T) {
	for text, want := range map[string]int{
		"106": 106, "001": 1, "１０６": 106, "一百零六": 106, "一百六": 106, "一〇六": 106, "一○六": 106, "一0六": 106, "百零六": 106,
		"十": 10, "十一": 11, "一一": 11, "一百十一": 111, "一百一十一": 111, "一二零": 120, "廿三": 23, "两千零一十": 2010, "壹佰贰拾": 120,
		"": -1, "十十": -1, "十二三": -1, "一二百": -1, "1二": -1, "回": -1, "9999999999999": -1,
	} {
		if got, ok := Parse(text); ok != (want >= 0) || ok && got != want {
			t.Errorf("Parse(%q) = %d, %v; want %d", text, got, ok, want)
		}
	}
}

func TestRoman(t *testing.T) {
	for text, want := range map[string]int{"I": 1, "iv": 4, "IIII": 4, "XLIX": 49, "XCIV": 94, "CCCLXV": 365, "Ⅻ": 12, "": 0, "IC": 0, "CIVIL": 0, "MIX": 0} {
		if got, ok := Roman(text); ok != (want > 0) || ok && got != want {
			t.Errorf("Roman(%q) = %d, %v; want %d", text, got, ok, want)
		}
	}
}

func TestEnglish(t *testing.T) {
	for _, c := range []struct {
		number, rest string
		want         int
	}{
		{"One", "", 1}, {"FIRST", "--Home", 1}, {"Twenty-One", ": Home", 21}, {"eightieth", "", 80}, {"One Hundred and Six", "", 106},
		{"Two", " Two Sisters", 2}, {"One Hundred", " and More", 100}, {"", "Oneself", 0},
	} {
		if got, length := English(c.number + c.rest); got != c.want || length != len(c.number) {
			t.Errorf("English(%q) = %d, %d; want %d, %d", c.number+c.rest, got, length, c.want, len(c.number))
		}
	}
}
