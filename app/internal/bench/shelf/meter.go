//go:build linux

package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/pprof"
	"strings"
	"syscall"
	"time"
)

const megabyte = 1 << 20

// stage is what one step took. The memory is the whole process's.
type stage struct {
	Name             string
	Seconds, CPU     float64
	BeforeMB, PeakMB float64
}

// meter runs and records stages, until one fails.
type meter struct {
	stages []stage
	err    error
}

func (m *meter) measure(name string, work func() error) {
	if m.err != nil {
		return
	}
	s := stage{Name: name}
	stopProfiles, profileErr := startProfiles(name)
	// Writing 5 there brings the peak down to the present figure: see proc(5).
	resetErr := os.WriteFile("/proc/self/clear_refs", []byte("5"), 0)
	s.BeforeMB, _ = peakMB()
	began, cpu := time.Now(), cpuSeconds()
	workErr := work()
	s.Seconds, s.CPU = time.Since(began).Seconds(), cpuSeconds()-cpu
	var peakErr error
	s.PeakMB, peakErr = peakMB()
	if err := errors.Join(workErr, profileErr, resetErr, peakErr, stopProfiles()); err != nil {
		m.err = fmt.Errorf("%s: %w", name, err)
	}
	log.Printf("%-32s %8.2f s %8.2f CPU s %6.0f MB", name, s.Seconds, s.CPU, s.PeakMB)
	m.stages = append(m.stages, s)
}

func cpuSeconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // It fails only on a wrong argument.
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

func peakMB() (float64, error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return 0, err
	}
	_, figure, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes float64
	_, err = fmt.Sscan(figure, &kilobytes)
	return kilobytes / 1024, err
}

func startProfiles(name string) (stop func() error, err error) {
	nothing := func() error { return nil }
	if *profiles == "" {
		return nothing, nil
	}
	path := filepath.Join(*profiles, strings.Join(strings.Fields(name), "-"))
	cpu, err := os.Create(path + ".cpu")
	if err != nil {
		return nothing, err
	}
	return func() error {
		pprof.StopCPUProfile()
		heap, err := os.Create(path + ".heap")
		if err != nil {
			return errors.Join(err, cpu.Close())
		}
		return errors.Join(pprof.WriteHeapProfile(heap), heap.Close(), cpu.Close())
	}, pprof.StartCPUProfile(cpu)
}
