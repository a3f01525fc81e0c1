package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// simplified flattens OpenCC's chain (regional variant, traditional,
// simplified) into one step. Only pairs of equal length in bytes are kept, so
// that an offset means the same in both scripts.
func simplified(jieba string) ([]string, error) {
	frequency, err := frequencies(jieba)
	if err != nil {
		return nil, err
	}
	tables := map[string][][]string{}
	for _, name := range []string{"TSCharacters", "TSPhrases", "TWVariantsRev", "TWVariantsRevPhrases", "HKVariantsRev"} {
		if tables[name], err = openCCTable(name); err != nil {
			return nil, err
		}
	}
	characters := simplifiedCharacters(tables, frequency)
	byCharacter := func(phrase string) string {
		var out strings.Builder
		for _, r := range phrase {
			out.WriteString(cmp.Or(characters[string(r)], string(r)))
		}
		return out.String()
	}
	pairs := map[string]string{}
	phrase := func(from, to string) {
		// The phrase is an exception in simplified text too, as 乾坤 and 显著 are.
		for _, spelling := range []string{from, to} {
			if byCharacter(spelling) != to {
				pairs[spelling] = to
			}
		}
	}
	for _, row := range tables["TSPhrases"] {
		phrase(row[0], row[1])
	}
	for _, row := range tables["TWVariantsRevPhrases"] {
		if before, after, found := strings.Cut(row[1], "著"); found {
			phrase(row[0], byCharacter(before)+"著"+byCharacter(after))
		}
	}
	for from, to := range characters {
		if from != to {
			pairs[from] = to
		}
	}
	var lines []string
	for from, to := range pairs {
		if len(from) == len(to) {
			lines = append(lines, from+" "+to)
		}
	}
	return lines, nil
}

func openCCTable(name string) ([][]string, error) {
	folder, err := os.MkdirTemp("", "opencc")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	text := filepath.Join(folder, name)
	if err := exec.Command("opencc_dict", "-i", "/usr/share/opencc/"+name+".ocd2", "-o", text, "-f", "ocd2", "-t", "text").Run(); err != nil {
		return nil, fmt.Errorf("opencc_dict on %s: %w", name, err)
	}
	return readRows(text)
}

func frequencies(jieba string) (map[string]int, error) {
	rows, err := readRows(jieba + jiebaDictionary)
	frequency := map[string]int{}
	for _, row := range rows {
		n, _ := strconv.Atoi(row[1])
		for _, r := range row[0] {
			frequency[string(r)] += n
		}
	}
	return frequency, err
}

// simplifiedCharacters maps each traditional character and regional variant to the mainland's.
func simplifiedCharacters(tables map[string][][]string, frequency map[string]int) map[string]string {
	characters, isSimplified := map[string]string{}, map[string]bool{}
	for _, row := range tables["TSCharacters"] {
		characters[row[0]], isSimplified[row[1]] = row[1], true
	}
	for _, row := range append(tables["TWVariantsRev"], tables["HKVariantsRev"]...) {
		variant, standard := row[0], cmp.Or(characters[row[1]], row[1])
		switch {
		case isSimplified[variant] || characters[variant] != "":
		case frequency[variant] > frequency[standard] && !isSimplified[standard]:
			characters[standard] = variant // The mainland writes the variant too, as with 抬 for 擡.
		default:
			characters[variant] = standard
		}
	}
	return characters
}
