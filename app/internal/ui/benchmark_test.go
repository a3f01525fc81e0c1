package ui

import (
	"testing"
	"time"

	"github.com/wenmai/wenmai/app/internal/locale"
	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/app/internal/ui/kit"
)

func withNovels(b *testing.B, names ...string) *user {
	u := newUser(b, locale.English)
	for _, name := range names {
		u.Take([]string{testkit.Shared(b, "corpus/novels/"+name+".txt")})
	}
	u.run()
	u.wait()
	u.window.Canvas().Capture()
	return u
}

// BenchmarkOneMoreStopWord times a stop word from the click to the new clouds, painted in software.
func BenchmarkOneMoreStopWord(b *testing.B) {
	u := withNovels(b, "hongloumeng")
	var fit float64
	for b.Loop() {
		kit.DecideWord(u.host, prepare.StopWord, u.ws.Project().Run().Prepared.Vocabulary[0], "")
		u.tap("Run")
		u.wait()
		u.window.Canvas().Capture()
		fit += u.ws.Project().Run().FitSeconds
	}
	b.ReportMetric(fit/float64(b.N), "fit-s")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "total-s")
}

// BenchmarkClick times a click on another topic and passage in each tab, with the four classics open. It
// reports how long the window is held, and how long until its workers have finished too.
func BenchmarkClick(b *testing.B) {
	u := withNovels(b, "hongloumeng", "sanguoyanyi", "shuihuzhuan", "xiyouji")
	run := u.ws.Project().Run()
	for _, slot := range u.tabs.slots {
		tab := locale.English.Say(slot.Title)
		b.Run(tab, func(b *testing.B) {
			u.open(tab)
			var held time.Duration
			for click := 1; b.Loop(); click++ {
				began := time.Now()
				kit.SelectTopic(u.host, click%run.Topics())
				kit.SelectPassage(u.host, click*389%len(run.Prepared.Passages))
				held += time.Since(began)
				u.wait()
			}
			b.ReportMetric(held.Seconds()*1000/float64(b.N), "held-ms")
		})
	}
}
