package topics_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/wenmai/wenmai/app/internal/param"
	"github.com/wenmai/wenmai/app/internal/topics"
	"github.com/wenmai/wenmai/modeling"
)

func TestEverySettingAndOptionIsDeclared(t *testing.T) {
	var s topics.Settings
	var o modeling.Options
	for name, c := range map[string]struct {
		whole  any
		fields []param.Field
	}{"Settings": {&s, s.Fields()}, "modeling.Options": {&o, topics.OptionFields(&o)}} {
		for member, value := range reflect.ValueOf(c.whole).Elem().Fields() {
			if !slices.ContainsFunc(c.fields, func(f param.Field) bool { return f.Value == value.Addr().Interface() }) {
				t.Errorf("%s.%s is not among the parameters", name, member.Name)
			}
		}
	}
}

func TestAnotherMethodDropsWhatItDoesNotTake(t *testing.T) {
	nmf, _ := modeling.MethodNamed("nmf")
	s := topics.Settings{Topics: 4, Prior: "flat", Alpha: []float64{1}, Guides: [][]string{{"a"}}, Multiplicative: true}
	if got, want := s.For(nmf), (topics.Settings{Method: "nmf", Topics: 4, Multiplicative: true}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
