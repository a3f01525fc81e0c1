package setup

import (
	"testing"

	"github.com/wenmai/wenmai/modeling"
)

func TestEveryMethodHasItsReferences(t *testing.T) {
	for _, method := range modeling.Methods() {
		if len(methodReferences[method.Name]) == 0 {
			t.Errorf("%s has no reference", method.Name)
		}
	}
}
