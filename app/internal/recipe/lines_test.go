package recipe

import (
	"reflect"
	"strings"
	"testing"

	"github.com/wenmai/wenmai/app/internal/testkit"
)

// fill gives every part of a value something that is not zero, and is hard to write.
func fill(value reflect.Value) {
	switch value.Kind() {
	case reflect.Struct:
		for _, field := range value.Fields() {
			fill(field)
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		fill(value.Index(0))
		fill(value.Index(1))
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		fill(value.Elem())
	case reflect.Map:
		value.Set(reflect.ValueOf(map[string]string{"作者": "a"}))
	case reflect.String:
		value.SetString("“甲”, \"b\"\tc,\nmodel.seed = 9 <")
	case reflect.Bool:
		value.SetBool(true)
	default:
		value.Set(reflect.ValueOf(2).Convert(value.Type()))
	}
}

func TestEverySettingIsWrittenAndReadBack(t *testing.T) {
	var r Recipe
	fill(reflect.ValueOf(&r).Elem())
	lines := testkit.Succeed(r.Lines())(t)
	got := testkit.Succeed(Parse("a.txt", "Prose before.\n"+strings.Join(lines, "\n")+"\nProse after."))(t)
	if !reflect.DeepEqual(got, r) {
		t.Errorf("got %+v\nwant %+v", got, r)
	}
}

// Appendices are printed in theses, so a field that is renamed must keep its name here.
func TestTheNamesThatHaveBeenPrintedAreKnown(t *testing.T) {
	var r Recipe
	for name := range strings.FieldsSeq(`wenmai.version text.file text.checksum text.encoding text.verbatim text.heading text.reading
		text.work text.restore text.sheet text.column text.header text.edited_sections words.split words.passage_length
		words.segmented words.min_docs words.names words.stop_lists words.no_chinese_list words.no_english_list words.parts
		words.left_out_layers words.keep_filler words.no_new_words words.dictionary words.people words.choices model.method
		model.topics model.guides model.prior model.alpha model.beta model.weighting model.multiplicative model.chains
		model.across_books model.iterations model.tolerance model.seed result.fingerprint`) {
		if _, known := r.placeOf(name); !known {
			t.Errorf("%s is no longer known", name)
		}
	}
}
