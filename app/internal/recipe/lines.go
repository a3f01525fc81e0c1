package recipe

import (
	"bytes"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/wenmai/wenmai/app/internal/locale"
)

// A recipe is lines of "name = value", each value in JSON. Settings that are off or
// empty are left out. The names come from the settings' own declarations, so that a
// new setting cannot be forgotten; the test holds those that have been released.

// entry is a name, and the place of its value.
type entry struct {
	name  string
	place reflect.Value
}

const (
	versionName = "wenmai.version"
	// fileName begins each text.
	fileName   = "text.file"
	resultName = "result.fingerprint"
)

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// fieldsOf lists a struct's exported fields, those of embedded structs among them.
func fieldsOf(prefix string, pointer any) []entry {
	var entries []entry
	value := reflect.ValueOf(pointer).Elem()
	for _, field := range reflect.VisibleFields(value.Type()) {
		if field.IsExported() && !field.Anonymous {
			name := strings.ToLower(wordStart.ReplaceAllString(field.Name, "${1}_$2"))
			entries = append(entries, entry{prefix + name, value.FieldByIndex(field.Index)})
		}
	}
	return entries
}

func (r *Recipe) entries() []entry {
	entries := []entry{{versionName, reflect.ValueOf(&r.Version).Elem()}}
	for i := range r.Texts {
		entries = append(entries, fieldsOf("text.", &r.Texts[i])...)
	}
	entries = append(entries, fieldsOf("words.", &r.Words)...)
	for _, field := range r.Model.Fields() {
		entries = append(entries, entry{"model." + field.Name, field.Place()})
	}
	return append(entries, entry{resultName, reflect.ValueOf(&r.Result).Elem()})
}

// Lines writes the recipe. A long list goes on over several lines.
func (r Recipe) Lines() ([]string, error) {
	var lines []string
	for _, e := range r.entries() {
		if e.place.IsZero() || e.place.Kind() == reflect.Slice && e.place.Len() == 0 {
			continue
		}
		value, err := encode(e.place)
		if err != nil {
			return nil, err
		}
		lines = append(lines, wrap(e.name+" = "+value)...)
	}
	return lines, nil
}

// encode writes JSON with a line end after every comma between values.
func encode(place reflect.Value) (string, error) {
	value := place.Interface()
	if place.Kind() == reflect.Slice && place.Type().Elem().Kind() == reflect.Uint8 {
		var numbers []uint64 // JSON would write them as base 64.
		for _, number := range place.Seq2() {
			numbers = append(numbers, number.Uint())
		}
		value = numbers
	}
	var written bytes.Buffer
	encoder := json.NewEncoder(&written)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "\t")
	err := encoder.Encode(value)
	return strings.NewReplacer(",\n", ",\n", "\n", "", "\t", "").Replace(written.String()), err
}

// wrap joins the lines of a text as far as they fit a page.
func wrap(text string) []string {
	const bytesInALine = 120
	var lines []string
	for piece := range strings.SplitSeq(text, "\n") {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(piece) < bytesInALine {
			lines[last] += " " + piece
		} else {
			lines = append(lines, piece)
		}
	}
	return lines
}

var entryStart = regexp.MustCompile(`(?m)^[\s\p{Zs}]*((?:wenmai|text|words|model|result)\.[a-z_]+)[\s\p{Zs}]*=`)

// Parse finds the recipe in a text, which may hold much else and have its lines broken anew. file names it in errors.
func Parse(file, text string) (Recipe, error) {
	var r Recipe
	starts := entryStart.FindAllStringSubmatchIndex(text, -1)
	for i, at := range starts {
		name, end := text[at[2]:at[3]], len(text)
		if i+1 < len(starts) {
			end = starts[i+1][0]
		}
		if name == versionName && r.Version != "" {
			return r, locale.E("“%s” has more than one appendix. Put the one to repeat in a file of its own.", file)
		}
		place, known := r.placeOf(name)
		if !known {
			return r, locale.E("“%s” has the setting %s, which this version of Wenmai does not know. Check its spelling, or use version %s.", file, name, r.Version)
		}
		value := strings.NewReplacer("\r", "", "\n", "", "\u00a0", " ").Replace(text[at[1]:end])
		if err := json.NewDecoder(strings.NewReader(value)).Decode(place.Addr().Interface()); err != nil {
			return r, locale.E("In “%s”, the value of %s cannot be read. Copy the appendix again, with its plain quotation marks as they are.", file, name).Because(err)
		}
	}
	if r.Version == "" || len(r.Texts) == 0 || r.Result == "" {
		return r, locale.E("“%s” does not hold a whole appendix. It runs from the line %s to the line %s, at the end of the methods paragraph.", file, versionName, resultName)
	}
	return r, nil
}

// placeOf returns where a value goes. That of a text goes to the latest one.
func (r *Recipe) placeOf(name string) (reflect.Value, bool) {
	if name == fileName {
		r.Texts = append(r.Texts, Text{})
	}
	var entries []entry
	if last := len(r.Texts) - 1; last >= 0 && strings.HasPrefix(name, "text.") {
		entries = fieldsOf("text.", &r.Texts[last])
	} else {
		entries = r.entries()
	}
	i := slices.IndexFunc(entries, func(e entry) bool { return e.name == name })
	if i < 0 {
		return reflect.Value{}, false
	}
	return entries[i].place, true
}
