package prepare

import "github.com/wenmai/wenmai/app/internal/text"

// EachUse visits every word of a piece as it is written, whether the models saw it
// or not, with its id in the Vocabulary or −1. Rates are counted so, and never on
// the models' corpus, where every word would look several times as common as it is.
func (p *Prepared) EachUse(level text.Level, piece int, visit func(id int)) {
	passages := p.PassagesOf(level, piece)
	for passage := passages.First; passage < passages.End; passage++ {
		for token := range p.Tokens(passage) {
			visit(p.Decisions[token.Entry].ID)
		}
	}
}
