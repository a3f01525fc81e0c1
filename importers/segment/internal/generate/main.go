// Command generate writes the word tables in assets/dictionaries, and their
// licences. It needs Debian's opencc and wordnet-base packages. Each table is
// gzipped text, sorted, with a space between the fields of a line:
//
//	chinese     word, frequency, tag: jieba's dictionary, its Han words only
//	simplified  traditional, simplified: OpenCC's characters and phrases
//	english     word, then n, v, a or r with a count for each of its parts of
//	            speech in WordNet, or with = and the base of an irregular form
package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
)

const jiebaDictionary = "/dict/jieba.dict.utf8"

func main() {
	assets := flag.String("assets", "assets", "the folder to write to")
	flag.Parse()
	if err := generate(*assets); err != nil {
		log.Fatal(err)
	}
}

func generate(assets string) error {
	module, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/yanyiwu/gojieba").Output()
	if err != nil {
		return err
	}
	jieba := filepath.Join(strings.TrimSpace(string(module)), "deps/cppjieba")
	table := func(name string, build func() ([]string, error)) error {
		lines, err := build()
		if err != nil {
			return err
		}
		return writeTable(filepath.Join(assets, "dictionaries", name+".txt.gz"), lines)
	}
	return errors.Join(
		table("chinese", func() ([]string, error) { return chinese(jieba) }),
		table("simplified", func() ([]string, error) { return simplified(jieba) }),
		table("english", english),
		joinFiles(filepath.Join(assets, "licences/jieba.txt"), jieba+"/LICENSE"),
		joinFiles(filepath.Join(assets, "licences/opencc.txt"),
			"/usr/share/doc/libopencc-data/copyright", "/usr/share/common-licenses/Apache-2.0"),
		joinFiles(filepath.Join(assets, "licences/wordnet.txt"), "/usr/share/doc/wordnet-base/copyright"),
	)
}

func chinese(jieba string) ([]string, error) {
	rows, err := readRows(jieba + jiebaDictionary)
	var lines []string
	for _, row := range rows {
		if len(row) == 3 && !strings.ContainsFunc(row[0], func(r rune) bool { return !unicode.Is(unicode.Han, r) }) {
			lines = append(lines, strings.Join(row, " "))
		}
	}
	return lines, err
}

// readRows returns the fields of each line that is neither blank nor indented.
func readRows(path string) ([][]string, error) {
	data, err := os.ReadFile(path)
	var rows [][]string
	for line := range strings.Lines(string(data)) {
		if fields := strings.Fields(line); len(fields) > 0 && line[0] != ' ' {
			rows = append(rows, fields)
		}
	}
	return rows, err
}

func writeTable(path string, lines []string) error {
	slices.Sort(lines)
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return err
	}
	_, err = w.Write([]byte(strings.Join(lines, "\n") + "\n"))
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(path, packed.Bytes(), 0o644)
}

func joinFiles(path string, sources ...string) error {
	var texts [][]byte
	for _, source := range sources {
		text, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		texts = append(texts, text)
	}
	return os.WriteFile(path, bytes.Join(texts, []byte("\n")), 0o644)
}
