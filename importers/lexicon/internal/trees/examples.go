package trees

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"
)

// Table is labelled candidates and their features.
type Table struct {
	Features []string
	Examples []Example
}

// LevelDigits spell a feature's value in one character.
const LevelDigits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/"

// ReadTable reads gzipped text: the features' names, and then a line for each
// example with its book, word, label, weight and a digit for each feature.
func ReadTable(path string) (t Table, err error) {
	file, err := os.Open(path)
	if err != nil {
		return t, err
	}
	defer file.Close()
	packed, err := gzip.NewReader(file)
	if err != nil {
		return t, err
	}
	lines := bufio.NewScanner(packed)
	lines.Scan()
	t.Features = strings.Split(lines.Text(), "\t")
	for lines.Scan() {
		fields := strings.Split(lines.Text(), "\t")
		if len(fields) != 5 || len(fields[4]) != len(t.Features) {
			return t, fmt.Errorf("%s: %q is not an example", path, lines.Text())
		}
		label, labelErr := strconv.Atoi(fields[2])
		weight, weightErr := strconv.ParseFloat(fields[3], 64)
		if err := errors.Join(labelErr, weightErr); err != nil {
			return t, fmt.Errorf("%s: %w", path, err)
		}
		row := []uint8(fields[4])
		for i, digit := range row {
			row[i] = uint8(strings.IndexByte(LevelDigits, digit))
		}
		t.Examples = append(t.Examples, Example{fields[0], fields[1], row, Label(label), weight})
	}
	return t, lines.Err()
}
