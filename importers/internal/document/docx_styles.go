package document

import (
	"cmp"
	"strconv"
	"strings"
)

// value is an element that holds one, such as <w:numId w:val="1"/>.
type value struct {
	Value string `xml:"val,attr"`
}

// isOn reads a switch, which is on if it has no value.
func (v *value) isOn() bool {
	return v != nil && v.Value != "0" && v.Value != "false" && v.Value != "off"
}

type runProperties struct {
	Style  value  `xml:"rStyle"`
	Vanish *value `xml:"vanish"`
	// These two are said of a paragraph's mark.
	Deleted *value `xml:"del"`
	Moved   *value `xml:"moveFrom"`
}

type paragraphProperties struct {
	Style     value         `xml:"pStyle"`
	Outline   value         `xml:"outlineLvl"`
	List      value         `xml:"numPr>numId"`
	ListLevel value         `xml:"numPr>ilvl"`
	Mark      runProperties `xml:"rPr"`
}

// markIsGone reports whether a tracked change joins the paragraph to the next.
func (p paragraphProperties) markIsGone() bool { return p.Mark.Deleted != nil || p.Mark.Moved != nil }

type wordStyle struct {
	ID        string              `xml:"styleId,attr"`
	Name      value               `xml:"name"`
	BasedOn   value               `xml:"basedOn"`
	Paragraph paragraphProperties `xml:"pPr"`
	Run       runProperties       `xml:"rPr"`
}

// wordStyles holds each style, with what it inherits, by an ID that varies with Word's language.
type wordStyles map[string]wordStyle

func readStyles(p parts) wordStyles {
	var file struct {
		Styles []wordStyle `xml:"style"`
	}
	// Without styles the text is still whole.
	_ = p.unmarshal("word/styles.xml", &file)
	own := wordStyles{}
	for level := range 3 {
		own["Heading"+strconv.Itoa(level+1)] = wordStyle{Paragraph: paragraphProperties{Outline: value{strconv.Itoa(level)}}}
	}
	for _, style := range file.Styles {
		digit, isHeading := strings.CutPrefix(strings.ToLower(style.Name.Value), "heading ")
		if level, err := strconv.Atoi(digit); isHeading && err == nil {
			style.Paragraph.Outline.Value = strconv.Itoa(level - 1)
		}
		own[style.ID] = style
	}
	delete(own, "")
	const longestDescent = 20 // A damaged file's styles may form a ring.
	styles := wordStyles{}
	for id, style := range own {
		ancestor := style
		for range longestDescent {
			ancestor = own[ancestor.BasedOn.Value]
			style.Paragraph = inherit(style.Paragraph, ancestor.Paragraph)
			style.Run.Vanish = cmp.Or(style.Run.Vanish, ancestor.Run.Vanish)
		}
		styles[id] = style
	}
	return styles
}

func inherit(own, from paragraphProperties) paragraphProperties {
	own.Outline, own.List, own.ListLevel = cmp.Or(own.Outline, from.Outline), cmp.Or(own.List, from.List), cmp.Or(own.ListLevel, from.ListLevel)
	return own
}

// complete adds to a paragraph's own properties those of its style.
func (s wordStyles) complete(own paragraphProperties) paragraphProperties {
	return inherit(own, s[own.Style.Value].Paragraph)
}

// hides follows ECMA-376 §17.7.3: a run's own switch is final, and each of its two styles toggles.
func (s wordStyles) hides(paragraphStyle string, run runProperties) bool {
	if run.Vanish != nil {
		return run.Vanish.isOn()
	}
	return s[paragraphStyle].Run.Vanish.isOn() != s[run.Style.Value].Run.Vanish.isOn()
}

// outlineLevel counts from 1. In the file 0 is the top and 9 is body text.
func outlineLevel(value string) uint8 {
	level, err := strconv.Atoi(value)
	if err != nil || level < 0 || level > 8 {
		return 0
	}
	return uint8(level + 1)
}
