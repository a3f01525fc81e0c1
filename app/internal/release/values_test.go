package release

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// fields holds a JSON answer's values by path, as in "topics[].share", in the order printed.
type fields map[string][]any

func parseFields(t *testing.T, text string) fields {
	t.Helper()
	var answer map[string]any
	if err := json.Unmarshal([]byte(text), &answer); err != nil {
		t.Fatalf("%v: %s", err, text)
	}
	found := fields{}
	for name, value := range answer {
		found.add(name, value)
	}
	return found
}

func (f fields) add(path string, value any) {
	f[path] = append(f[path], value)
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			f.add(path+"."+name, member)
		}
	case []any:
		for _, item := range value {
			f.add(path+"[]", item)
		}
	}
}

// column stands for a list of texts or numbers, in a line of testdata.
type column struct {
	Rows int `json:"rows"`
	// Text is a checksum of the texts, and Sum adds up the numbers. Both depend on the order.
	Text uint32  `json:"text,omitempty"`
	Sum  float64 `json:"sum,omitempty"`
	// Opening is for whoever reads a failure.
	Opening string `json:"opening"`
}

func columnOf(cells []string) column {
	c := column{Rows: len(cells), Opening: fmt.Sprintf("%.60s", strings.Join(cells, " | "))}
	for i, cell := range cells {
		number, err := strconv.ParseFloat(cell, 64)
		if err == nil && !math.IsNaN(number) {
			c.Sum += number * (2 + math.Sin(float64(i)))
		} else if cell != "" {
			c.Text = crc32.Update(c.Text, crc32.IEEETable, fmt.Append(nil, i, cell))
		}
	}
	return c
}

// equal allows for the last digits, which differ between processors.
func (c column) equal(other column) bool {
	return c.Rows == other.Rows && c.Text == other.Text && math.Abs(c.Sum-other.Sum) <= 1e-9*max(1, math.Abs(c.Sum))
}

// columns holds results by where they were found.
type columns map[string]column

// addFields adds those of the paths that an answer has.
func (c columns) addFields(prefix string, answer fields, paths ...string) {
	for _, path := range paths {
		var cells []string
		for _, value := range answer[path] {
			cells = append(cells, fmt.Sprint(value))
		}
		if cells != nil {
			c[prefix+": "+path] = columnOf(cells)
		}
	}
}

// addFit adds the numbers of `analyze --json` or `export --json`, and the matrices that --tables wrote.
func (c columns) addFit(t *testing.T, prefix string, answer fields, tables string) {
	t.Helper()
	c.addFields(prefix, answer, "method", "documents", "vocabulary", "tokens", "iterations", "converged", "objective",
		"coherence", "perplexity", "topics[].share", "topics[].found", "alpha[]", "relative_residual", "singular_values[]")
	for _, name := range []string{"topic_word.tsv", "doc_topic.tsv"} {
		data, err := os.ReadFile(filepath.Join(tables, name))
		must(t, err)
		reader := csv.NewReader(strings.NewReader(string(data)))
		reader.Comma, reader.LazyQuotes = '\t', true
		rows, err := reader.ReadAll()
		must(t, err)
		c[prefix+": "+name] = columnOf(slices.Concat(rows...))
	}
}

// checkAgainstRelease fails for each of the release's results that is missing or different.
func (c columns) checkAgainstRelease(t *testing.T, name string) {
	t.Helper()
	want := released(t, name, c)
	for _, where := range slices.Sorted(maps.Keys(want)) {
		if !c[where].equal(want[where]) {
			t.Errorf("%s\n    now: %+v\n  0.1.0: %+v", where, c[where], want[where])
		}
	}
}
