//go:build linux

// Command shelf generates a shelf of Chinese novels, and measures the time and
// memory of every stage of working with it, at several sizes. It prints
// Markdown tables. Run it on an idle machine, through `make bench-shelf`.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/app/internal/memory"
)

var (
	sizes      = flag.String("novels", "1,10,100", "the `numbers` of novels to measure, between commas")
	topicCount = flag.Int("topics", 100, "the number of topics")
	iterations = flag.Int("iterations", 0, "the most iterations of the fit; 0 means the default")
	method     = flag.String("method", "", "the `name` of the method, if not the default")
	seed       = flag.Uint64("seed", 1, "the seed of the novels")
	folder     = flag.String("folder", "", "keep the novels in this `folder`")
	keep       = flag.String("project", "", "keep the last size's project in this `file`")
	writeOnly  = flag.Bool("write", false, "write the novels to -folder, and measure nothing")
	profiles   = flag.String("profiles", "", "write each stage's CPU and heap profiles into this `folder`")
	child      = flag.Bool("files", false, "measure the files given as arguments in this process, and print JSON")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	memory.Tune()
	if err := run(); err != nil {
		log.Fatal("shelf: ", err)
	}
}

func run() error {
	scratch, err := os.MkdirTemp("", "wenmai-shelf-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if *child {
		m, err := measure(flag.Args(), scratch)
		if err != nil {
			return err
		}
		return json.NewEncoder(os.Stdout).Encode(m)
	}

	var counts []int
	most := 0
	for size := range strings.SplitSeq(*sizes, ",") {
		count, err := strconv.Atoi(strings.TrimSpace(size))
		if err != nil || count < 1 {
			return fmt.Errorf("-novels: %q is not a number of novels", size)
		}
		counts, most = append(counts, count), max(most, count)
	}
	if *folder == "" {
		if *writeOnly {
			return errors.New("-write needs a -folder")
		}
		*folder = filepath.Join(scratch, "novels")
	}
	paths, err := writeShelf(*folder, most, *seed)
	if err != nil || *writeOnly {
		return err
	}
	all := make([]measurement, len(counts))
	for i, count := range counts {
		all[i], err = measureApart(paths[:count])
		if err != nil {
			return fmt.Errorf("%d novels: %w", count, err)
		}
	}
	report(os.Stdout, all)
	return nil
}

// measureApart measures in a fresh process, so that no size inherits another's memory.
func measureApart(paths []string) (m measurement, err error) {
	self, err := os.Executable()
	if err != nil {
		return m, err
	}
	arguments := []string{"-files"}
	flag.Visit(func(f *flag.Flag) { arguments = append(arguments, "-"+f.Name+"="+f.Value.String()) })
	command := exec.Command(self, append(arguments, paths...)...)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if err != nil {
		return m, err
	}
	return m, json.Unmarshal(printed, &m)
}
