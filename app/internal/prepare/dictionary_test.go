package prepare

import (
	"os"
	"testing"

	"github.com/wenmai/wenmai/app/internal/testkit"
	"github.com/wenmai/wenmai/importers"
)

func TestADictionarysWordStaysThoughItIsFoundToBeAName(t *testing.T) {
	const cases = "../../../importers/testdata/formats/"
	book := testkit.Book(t, "rare", string(testkit.Succeed(os.ReadFile(cases+"rare_character.txt"))(t)))
	data := testkit.Succeed(os.ReadFile(cases + "rare_character.dict.txt"))(t)
	dictionary := testkit.Succeed(importers.ReadDictionary(t.Context(), "dictionary.txt", data, importers.ListOptions{}))(t)
	checkReasons(t, prepareBooks(t, Settings{Dictionary: dictionary.Entries}, book), map[string]Reason{"贾㻞": Content, "𠮷田": Content})
	checkReasons(t, prepareBooks(t, Settings{Dictionary: []importers.Entry{{Word: "贾㻞", Tag: "nr"}}}, book), map[string]Reason{"贾㻞": NameSetAside})
}
