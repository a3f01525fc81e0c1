package lexicon

import (
	"sync"

	"github.com/wenmai/wenmai/importers/lexicon/internal/trees"
)

var (
	screenModel  = sync.OnceValue(func() *trees.Model { return loadModel("screen", ownFeatures) })
	chineseModel = sync.OnceValue(func() *trees.Model { return loadModel("chinese", chineseFeatures) })
)

// leastChance is the screen's chance of being a name below which a candidate is not looked at again.
const leastChance = 0.03

// judge finds the people and places among the candidates. A small model screens
// each by itself, and a larger one judges the rest among each other.
func (s *survey) judge(v verdicts, cancelled func() bool) {
	if len(s.candidates) == 0 {
		return
	}
	var row []uint8
	model := chineseModel()
	for _, c := range s.screen(screenModel(), cancelled) {
		row = appendMeasures(row[:0], chineseFeatures, c)
		label := c.corrected(model.Judge(row).VerdictAt(c.chanceNeeded()))
		if label != trees.Ordinary {
			v.add(c.text, label, weightiestSigns(model, chineseFeatures, row, label))
		}
	}
	s.addFullNames(v)
	s.addBearersOfTitles(v)
	s.addLetteredNames(v)
}

// screen returns the candidates that may well be names, with their standing.
func (s *survey) screen(model *trees.Model, cancelled func() bool) (screened []*candidate) {
	var row []uint8
	for i, c := range s.candidates {
		if i%1024 == 0 && cancelled() {
			return nil
		}
		c.observe()
		row = appendMeasures(row[:0], ownFeatures, c)
		chances := model.Judge(row)
		if 1-chances[trees.Ordinary] >= leastChance {
			c.standing = &standing{chances: chances}
			screened = append(screened, c)
		}
	}
	s.relate(screened)
	return screened
}
