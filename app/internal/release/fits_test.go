package release

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// segmentedText writes 240 lines of 30 words, each line mostly from two of six themes.
func segmentedText(t *testing.T) string {
	t.Helper()
	random := rand.NewPCG(1, 2)
	below := func(n uint64) uint64 { return random.Uint64() % n }
	var text []byte
	for range 240 {
		themes := []uint64{below(6), below(6)}
		for range 30 {
			text = fmt.Appendf(text, "w%d ", 60*themes[below(2)]+min(below(90), below(90)))
		}
		text = append(text, '\n')
	}
	return writeFile(t, "segmented.txt", text)
}

func TestSeededFitsAreTheReleases(t *testing.T) {
	text, tables := segmentedText(t), t.TempDir()
	got := columns{}
	for _, flags := range []string{
		"--topics 6",
		"--topics 6 --seed 0 --threads 1",
		"--topics 6 --prior classic --tolerance 0",
		"--topics 6 --alpha 0.3 --beta 0.05",
		"--topics 300", // The sparse sampler.
		"--topics 6 --method lda-vem",
		"--topics 6 --method lda-vem --prior sparse --seed 5",
		"--topics 6 --method plsa",
		"--topics 6 --method nmf",
		"--topics 6 --method nmf --weighting counts --multiplicative",
		"--topics 6 --method nmf-kl",
		"--topics 6 --method lsa",
		"--topics 6 --method lsa --weighting counts",
	} {
		args := []string{"analyze", text, "--segmented", "--split", "lines", "--iterations", "60", "--tables", tables}
		got.addFit(t, flags, ask(t, append(args, strings.Fields(flags)...)...), tables)
	}
	got.checkAgainstRelease(t, "fits")
}
