//go:build linux

package main

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/wenmai/wenmai/widgets/chart"
)

// report prints the shelves' sizes, the stages, and the fit beside its estimate: a column a size.
func report(w io.Writer, all []measurement) {
	row := func(name string, cell func(measurement) string) {
		fmt.Fprint(w, "| ", name)
		for _, m := range all {
			fmt.Fprint(w, " | ", cell(m))
		}
		fmt.Fprintln(w, " |")
	}
	header := func(name string) {
		row(name, func(m measurement) string {
			if m.Novels == 1 {
				return "1 novel"
			}
			return strconv.Itoa(m.Novels) + " novels"
		})
		fmt.Fprintln(w, "| --- |"+strings.Repeat(" ---: |", len(all)))
	}
	count := func(name string, of func(measurement) int) {
		row(name, func(m measurement) string { return chart.Number(float64(of(m))) })
	}

	header("Size")
	count("Characters", func(m measurement) int { return m.Characters })
	count("Different words", func(m measurement) int { return m.Words })
	count("Passages", func(m measurement) int { return m.Passages })
	count("Model's vocabulary", func(m measurement) int { return m.Vocabulary })
	count("Model's tokens", func(m measurement) int { return m.Tokens })
	row("Project, workbook (MB)", func(m measurement) string { return fmt.Sprintf("%.1f, %.1f", m.ProjectMB, m.WorkbookMB) })

	fmt.Fprintln(w)
	header("Stage: seconds / CPU seconds / peak MB")
	for i, s := range all[0].Stages {
		row(s.Name, func(m measurement) string {
			return fmt.Sprintf("%.2f / %.2f / %.0f", m.Stages[i].Seconds, m.Stages[i].CPU, m.Stages[i].PeakMB)
		})
	}

	fmt.Fprintln(w)
	header(fmt.Sprintf("Fit of %d topics", *topicCount))
	count("Iterations", func(m measurement) int { return m.Iterations })
	row("Seconds: estimated / measured", func(m measurement) string {
		return fmt.Sprintf("%.1f / %.1f", m.Estimate.Time.Seconds(), m.Fit.Seconds)
	})
	row("Further MB: estimated / measured", func(m measurement) string {
		return fmt.Sprintf("%.0f / %.0f", float64(m.Estimate.Bytes)/megabyte, m.Fit.PeakMB-m.Fit.BeforeMB)
	})
}
