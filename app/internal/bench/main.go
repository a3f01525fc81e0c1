//go:build unix

// Command bench measures Wenmai's quality, speed and memory beside MALLET and
// scikit-learn, and prints them as Markdown tables. Run it from the project's
// root on an idle machine, through `make bench`. It fails if a bar is missed.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
)

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run() error {
	home, _ := os.UserHomeDir() // Without one, the default is a folder here.
	l := &lab{outcomes: map[job]*outcome{}}
	flag.StringVar(&l.cli, "cli", "bin/wenmai-cli", "the `program` to measure")
	flag.StringVar(&l.shared, "shared", cmp.Or(os.Getenv("WENMAI_SHARED"), "../shared"), "the `folder` with bench/ and corpus/")
	peers := flag.String("peers", filepath.Join(home, "peers"), "the `folder` of the peers' environment, if mallet is not on PATH")
	only := flag.String("only", "", "measure only the rows whose names match this `regexp`")
	flag.Parse()

	wanted, err := regexp.Compile(*only)
	if err != nil {
		return fmt.Errorf("-only: %w", err)
	}
	unwanted := func(r row) bool { return !wanted.MatchString(r.name) }
	quality, speed := slices.DeleteFunc(qualityRows(), unwanted), slices.DeleteFunc(speedRows(), unwanted)
	if len(quality)+len(speed) == 0 {
		return fmt.Errorf("no row's name matches %q", *only)
	}

	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := l.setUp(ctx, *peers); err != nil {
		return err
	}
	l.folder, err = os.MkdirTemp("", "wenmai-bench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(l.folder)
	if err := l.measure(ctx, quality, speed); err != nil {
		return err
	}
	if !report(os.Stdout, l.outcomes, quality, speed) {
		return errors.New("not every bar was met")
	}
	return nil
}
