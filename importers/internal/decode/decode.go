// Package decode turns bytes into text, and takes out what cannot be seen.
package decode

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/net/html/charset"
)

// ErrUnknown means that no encoding of the given or detected name is known.
var ErrUnknown = errors.New("unknown encoding")

// The detector cannot be cancelled, so it sees only this many bytes.
const detectorSample = 2 << 20

// Result is a decoded text.
type Result struct {
	Text string
	// Encoding is a lower-case name.
	Encoding string
	// Confidence is the detector's, from 1 to 100; it is 100 for a given encoding.
	Confidence int
}

// Text decodes data by the named encoding, or by the detected one if the name is empty.
func Text(ctx context.Context, data []byte, name string) (Result, error) {
	confidence := 100
	if name == "" {
		best, err := chardet.NewTextDetector().DetectBest(data[:min(len(data), detectorSample)])
		if err != nil {
			return Result{}, ErrUnknown
		}
		name, confidence = best.Charset, best.Confidence
	}
	reader, err := charset.NewReaderLabel(name, bytes.NewReader(data))
	if err != nil {
		return Result{}, ErrUnknown
	}
	var text strings.Builder
	text.Grow(len(data))
	for err == nil {
		if _, err = io.CopyN(&text, reader, 1<<20); err == nil {
			err = ctx.Err()
		}
	}
	if !errors.Is(err, io.EOF) {
		return Result{}, err
	}
	return Result{text.String(), strings.ToLower(strings.TrimSpace(name)), confidence}, nil
}
