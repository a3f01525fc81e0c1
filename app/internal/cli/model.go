package cli

import (
	"cmp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/wenmai/wenmai/app/internal/prepare"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
)

// zeroSeed stands in for the seed 0, which in the settings means the default.
const zeroSeed = 1 << 32

// settingVars lists the choices that the flags offer.
func settingVars() kong.Vars {
	var methods, parts []string
	for _, method := range modeling.Methods() {
		methods = append(methods, method.Name)
	}
	for _, filter := range prepare.AllPartsOfSpeech() {
		parts = append(parts, string(filter))
	}
	return kong.Vars{"methods": strings.Join(methods, ", "), "parts": strings.Join(parts, ", ")}
}

// modelFlags returns the flags that say how topics are found.
func modelFlags() fieldFlags { return flagsFor(new(topics.Settings).Fields(), "Model") }

// modelSettings reads the modelFlags, and refuses what no text could make right.
func modelSettings(flags fieldFlags) (topics.Settings, error) {
	s := topics.Settings{Method: modeling.Methods()[0].Name, Seed: 1}
	if err := flags.apply(s.Fields()); err != nil {
		return s, err
	}
	s.Seed = cmp.Or(s.Seed, zeroSeed)
	options := s.Options()
	options.Topics = cmp.Or(s.Topics, len(s.Alpha), 1)
	if err := s.ChosenMethod().Check(options); err != nil {
		return s, wrongCall{err}
	}
	return s, nil
}
