package chapters

import "slices"

// A score says only that a reading's chapters are of credible lengths. These
// are the signs that it may be wrong all the same.

// isDoubtful reports whether the user should look at the reading that was taken.
func (b *book) isDoubtful(r reading, all []reading) bool {
	// With nothing else to offer, a poor score comes of a long chapter, which has its own warning.
	if r.score < soundScore && len(all) > 1 {
		return true
	}
	if r.kind != byNumbers && r.kind != byPages {
		return false
	}
	lengths := b.lengths(r.headings)
	return isLopsided(r.headings, lengths) || areEvenCuts(r.headings, lengths) || arePageLabels(r.headings) || areVastVolumes(r.headings, lengths) ||
		b.missesOpening(r) || b.restartsUnexplained(r) || slices.ContainsFunc(all, r.isRivalled)
}

// isLopsided reports whether one chapter is a quarter of the book and far longer than the
// rest. Titles that run on after it bear it out.
func isLopsided(headings []candidate, lengths []int) bool {
	const timesLonger, shortest = 3, 30_000
	longest, total := slices.Max(lengths), 0
	for _, length := range lengths {
		total += length
	}
	if !areUntitled(headings) && longest != lengths[len(lengths)-1] {
		return false
	}
	return longest >= shortest && longest*4 >= total && (len(lengths) == 1 || longest > timesLonger*median(lengths))
}

// areEvenCuts reports whether untitled chapters are as alike in length as a
// site's pages, with the last holding what was left. Some authors keep close to
// one length too, so chapters of more than a few pages must be all but equal.
func areEvenCuts(headings []candidate, lengths []int) bool {
	const fewest, shortestPage, fewPages = 5, 2400, 9000
	if len(headings) < fewest || !areUntitled(headings) {
		return false
	}
	last := len(lengths) - 1
	sorted := slices.Sorted(slices.Values(lengths[:last]))
	low, usual, high := sorted[len(sorted)/4], median(sorted), sorted[len(sorted)*3/4]
	spread := high - low
	isRemainder := lengths[last]*10 < low*9
	return usual >= shortestPage && isRemainder && (spread*20 < usual || usual < fewPages && spread*8 < usual)
}

// arePageLabels reports whether most headings end as a site labels its pages: 渡口(1), 渡口(2).
func arePageLabels(headings []candidate) bool {
	labels := 0
	for _, c := range headings {
		if sitePage.MatchString(c.title) {
			labels++
		}
	}
	return labels*2 > len(headings)
}

func areUntitled(headings []candidate) bool {
	named := 0
	for _, c := range headings {
		if c.name != "" {
			named++
		}
	}
	return named*2 < len(headings)
}

// areVastVolumes reports whether the chapters are volumes, each as long as a short novel.
func areVastVolumes(headings []candidate, lengths []int) bool {
	const shortNovel = 120_000
	return allVolumes(headings) && !isAct(headings[0]) && median(lengths) >= shortNovel
}

func isAct(c candidate) bool {
	return c.family == chineseUnits['幕'] || c.family == englishUnits["act"]
}

func isUnmarked(c candidate) bool { return c.family.rank == bareRank || c.family.rank == stemRank }

// missesOpening reports whether a tenth of the book stands before the first
// chapter, with no heading to say what it is.
func (b *book) missesOpening(r reading) bool {
	first := r.headings[0]
	if b.start(first) < max(b.size()/10, longestBlurb) {
		return false
	}
	for _, line := range b.lines[:first.line] {
		kind := matterOf(b.withoutOwnTitle(line.Text), false)
		if kind == story || kind == framing {
			return false
		}
	}
	return true
}

// restartsUnexplained reports whether numbers that are untitled, or of mixed
// styles, start again with no volume over them. They then count the sections of
// stories, among which there may be others that have no sections.
func (b *book) restartsUnexplained(r reading) bool {
	first := r.headings[0]
	isMixed := slices.ContainsFunc(r.headings, func(c candidate) bool { return isUnmarked(c) && c.family.rank != first.family.rank })
	if !isUnmarked(first) || !areUntitled(r.headings) && !isMixed || len(r.volumes) > 0 {
		return false
	}
	all := runs(r.headings)
	unexplained := 0
	for i, run := range all[1:] {
		above := all[i][len(all[i])-1]
		between := b.candidates[firstAfter(b.candidates, above.line):firstAfter(b.candidates, run[0].line)]
		if run[0].volume == "" && !slices.ContainsFunc(between, func(c candidate) bool { return c.family.rank == volumeRank && c.score >= likely }) {
			unexplained++
		}
	}
	return unexplained*2 >= len(all)
}

// isRivalled reports whether another reading has headings that this one should have explained.
func (r reading) isRivalled(other reading) bool {
	const timesMore = 5
	switch {
	case other.kind == byNumbers:
		return r.bundles(other)
	case other.kind != byTitles:
		return false
	case allVolumes(r.headings):
		return other.score >= fairScore && len(other.headings) >= timesMore*len(r.headings) && !isAct(r.headings[0])
	}
	return r.passesOver(other)
}

// bundles reports whether untitled chapters hold sections that are counted
// straight through the book. Sites bundle such sections into pages, and call those chapters.
func (r reading) bundles(sections reading) bool {
	return areUntitled(r.headings) && sections.score >= soundScore && sections.headings[0].family.rank == bareRank &&
		len(sections.headings) >= 2*len(r.headings) && len(runs(sections.headings)) == 1
}

// passesOver reports whether unmarked numbers leave inside their chapters most
// of some titles that are clearly set off.
func (r reading) passesOver(titles reading) bool {
	const clearTrust, fewest = 0.75, 3
	if !isUnmarked(r.headings[0]) || r.kind != byNumbers || titles.trust < clearTrust || titles.score < soundScore {
		return false
	}
	inside := 0
	for _, c := range titles.headings {
		next := firstAfter(r.headings, c.line-3)
		if next == len(r.headings) || r.headings[next].line > c.lastLine+2 {
			inside++
		}
	}
	// Each count may have one title of its own, as a work does.
	return inside >= fewest && inside > len(runs(r.headings)) && inside*2 >= len(titles.headings)
}
