package main

import (
	"fmt"
	"strconv"
	"strings"
)

const wordNet = "/usr/share/wordnet/"

// english lists WordNet's single words with how often each part of speech was
// met in its tagged texts, and its irregular forms.
func english() ([]string, error) {
	senses, err := readRows(wordNet + "cntlist.rev")
	if err != nil {
		return nil, err
	}
	counts := map[string]int{}
	for _, row := range senses {
		word, key, _ := strings.Cut(row[0], "%")
		n, err := strconv.Atoi(row[2])
		if err != nil {
			return nil, err
		}
		counts[word+" "+string("nvara"[key[0]-'1'])] += n
	}
	fields := map[string]string{}
	for _, part := range [][2]string{{"noun", "n"}, {"verb", "v"}, {"adj", "a"}, {"adv", "r"}} {
		words, err := readRows(wordNet + "index." + part[0])
		if err != nil {
			return nil, err
		}
		for _, row := range words {
			fields[row[0]] += fmt.Sprintf(" %s%d", part[1], counts[row[0]+" "+part[1]])
		}
		irregular, err := readRows(wordNet + part[0] + ".exc")
		if err != nil {
			return nil, err
		}
		for _, row := range irregular {
			fields[row[0]] += " " + part[1] + "=" + row[1]
		}
	}
	var lines []string
	for word, rest := range fields {
		if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
			lines = append(lines, word+rest)
		}
	}
	return lines, nil
}
