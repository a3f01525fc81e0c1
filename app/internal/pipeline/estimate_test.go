package pipeline

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/shirou/gopsutil/v4/mem"

	"github.com/wenmai/wenmai/importers"
	"github.com/wenmai/wenmai/modeling/corpus"
)

func wantRefusal(t *testing.T, what string, err error) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(err), "GB of memory") {
		t.Errorf("%s was not refused for its memory: %v", what, err)
	}
}

func TestWhatCannotFitIsRefused(t *testing.T) {
	total := int64(succeed(mem.VirtualMemory())(t).Total)
	p := prepareSegmented(t, ByPassage, threeActs())
	if err := succeed(Estimate(p, ModelSettings{}))(t).Check(); err != nil {
		t.Error(err)
	}

	vast := *p
	vast.Corpus = &corpus.Corpus{Words: int(total / 100), Tokens: p.Corpus.Tokens, Starts: p.Corpus.Starts}
	_, err := Fit(t.Context(), &vast, ModelSettings{Topics: 100}, nil)
	wantRefusal(t, "a vast vocabulary", err)

	// The books are all one string, so the library itself takes no room.
	book := bookOfText(strings.Repeat("word ", 4<<20))
	library := slices.Repeat([]*importers.Book{book}, int(total)/len(book.Text))
	_, err = new(Preparer).Prepare(t.Context(), library, WordSettings{}, nil)
	wantRefusal(t, "a vast library", err)

	runtime.GC()
	wantRefusal(t, "a job that fits only without the text", Cost{Bytes: total - int64(len(book.Text))}.Check())
	runtime.KeepAlive(book)
}

func TestPlanCountsTheModelsThatItKeeps(t *testing.T) {
	p := prepareSegmented(t, ByPassage, threeActs())
	bytes := func(candidates int) int64 {
		plan := Plan{Candidates: slices.Repeat([]ModelSettings{{Topics: 20, Threads: 1}}, candidates)}
		return succeed(plan.Estimate(p))(t).Bytes
	}
	if more, least := bytes(11)-bytes(1), int64(10*20*8*len(p.Passages)); more < least {
		t.Errorf("ten more candidates take %d bytes, and their passages' topics alone %d", more, least)
	}
}
