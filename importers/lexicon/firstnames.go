package lexicon

import (
	"strings"

	"github.com/wenmai/wenmai/importers/lexicon/internal/alias"
)

// Common English first names, by sex (model-written). Those in -a are taken for women's unlisted.
var (
	womensNames = wordSet(`abigail adelaide agnes alice amy ann anne annie beatrice bertha beth betsy betty bridget caroline catherine charlotte constance daisy
		dolly dorothy edith eleanor elinor elizabeth ellen emily esther ethel eve evelyn fanny florence frances gertrude grace hannah harriet helen hester
		irene isabel jane janet jean jenny joan judith kate katharine katherine kitty lily louise lucy mabel madeline maggie margaret marian marianne marie
		mary maud mildred molly nancy nell peggy phoebe polly rachel rose ruth sally sarah sibyl sophie susan sybil violet winifred`)
	mensNames = wordSet(`adam albert alexander alfred andrew anthony arthur benjamin bill bob charles christopher daniel david dick edgar edmund edward ernest ezra
		francis frank fred frederick george gerald gilbert harold harry henry herbert hugh isaac jack jacob james jim joe john jonathan joseph joshua lawrence leonard
		lewis louis luke mark martin matthew michael nicholas oliver patrick paul percy peter philip ralph richard robert roger sam samuel simon stephen thomas tom walter william`)
)

// noteSexOfFirstName counts a common first name as so many pronouns.
func noteSexOfFirstName(name *alias.Name) {
	const pronouns = 20
	first := strings.ToLower(name.Given)
	if mensNames[first] {
		name.He += pronouns
	} else if womensNames[first] || strings.HasSuffix(first, "a") {
		name.She += pronouns
	}
}

// petNames pairs familiar forms with the first names that they are commonly for, where the spelling does not show it (model-written).
var petNames = func() map[[2]string]bool {
	const list = `abigail abby nabby|alexander alec alick sandy sasha|alexandra sasha sandra|alice elsie|andrew andy drew|ann annie nan nancy|anna annie|anne annie nan nancy|anthony tony
		|barbara babs|bridget biddy|caroline carrie|catherine kate katie kitty kit|charles charlie charley chuck|charlotte lottie lotty|christopher kit|david davy dave
		|dorothea dolly dot dora|dorothy dolly dot dora|edmund ned ted eddie|edward ned ted teddy eddie|eleanor nell nellie nelly nora|ellen nell nellie nelly
		|elizabeth bess bessie bessy beth betsy betty libby lizzy lizzie|esther hetty|frances fanny|francis frank|frederick fred freddy fritz|george georgie|harriet hattie hetty|helen nell nellie nelly
		|henrietta hetty etta|henry harry hal hank|hester hetty|isabella bella belle|jacob jake|james jim jimmy jem jamie|jane jenny janet janey|john jack johnny|joseph joe joey|josephine jo josie
		|katharine kate katie kitty|katherine kate katie kitty|laurence larry laurie|lawrence larry laurie|louisa lou|margaret meg maggie madge peg peggy daisy|martha patty matty|mary molly polly
		|matilda tilly maud|michael mike mick mickey|nicholas nick|oliver noll nolly|patrick pat paddy|rebecca becky|richard dick rick|robert bob bobby robin|sarah sally sadie
		|stephen steve|susan sue susie sukey|theodore ted teddy|thomas tom tommy|virginia ginny|walter wat|william bill billy will willie willy`
	pairs := map[[2]string]bool{}
	for row := range strings.SplitSeq(list, "|") {
		names := strings.Fields(row)
		for _, pet := range names[1:] {
			pairs[[2]string{pet, names[0]}] = true
		}
	}
	return pairs
}()
