// Package decode turns bytes into text, and takes out what cannot be seen.
package decode

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/gogs/chardet"
	"golang.org/x/net/html/charset"
)

// ErrUnknown means that no encoding of the given name is known, or that none was detected.
var ErrUnknown = errors.New("unknown encoding")

// The detector cannot be cancelled, so it sees only this many bytes.
const detectorSample = 2 << 20

// detected are the encodings of Chinese and English, by the detector's names.
// No other can win, and a tie goes to the earlier.
var detected = []string{"UTF-8", "GB18030", "Big5", "UTF-16LE", "UTF-16BE", "windows-1252", "ISO-8859-1"}

// Result is a decoded text.
type Result struct {
	Text string
	// Encoding is a lower-case name.
	Encoding string
	// Confidence is the detector's, from 1 to 100; it is 100 for a given encoding.
	Confidence int
	// Outranked is set if the detector preferred another language's encoding.
	Outranked bool
}

// Text decodes data by the named encoding, or by the detected one if the name is empty.
func Text(ctx context.Context, data []byte, name string) (Result, error) {
	result := Result{Encoding: name, Confidence: 100}
	if name == "" {
		result = detect(data[:min(len(data), detectorSample)])
	}
	result.Encoding = strings.ToLower(strings.TrimSpace(result.Encoding))
	reader, err := charset.NewReaderLabel(result.Encoding, bytes.NewReader(data))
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
	result.Text = text.String()
	return result, nil
}

func detect(sample []byte) Result {
	ranking, _ := chardet.NewTextDetector().DetectAll(sample) // Its one error is an empty ranking.
	var best Result
	for _, name := range detected {
		i := slices.IndexFunc(ranking, func(r chardet.Result) bool { return r.Charset == name })
		if i >= 0 && ranking[i].Confidence > best.Confidence {
			best = Result{Encoding: name, Confidence: ranking[i].Confidence, Outranked: ranking[i].Confidence < ranking[0].Confidence}
		}
	}
	return best
}
