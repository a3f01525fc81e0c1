package export

// reference is a work, as cited in a sentence and in the list.
type reference struct{ short, full string }

var (
	bleiNgJordan = reference{"Blei et al. 2003",
		"Blei, D. M., Ng, A. Y., & Jordan, M. I. (2003). Latent Dirichlet allocation. Journal of Machine Learning Research, 3, 993–1022."}
	cichockiPhan = reference{"Cichocki & Phan 2009",
		"Cichocki, A., & Phan, A.-H. (2009). Fast local algorithms for large scale nonnegative matrix and tensor factorizations. IEICE Transactions on Fundamentals, E92-A(3), 708–721."}
	deerwester = reference{"Deerwester et al. 1990",
		"Deerwester, S., Dumais, S. T., Furnas, G. W., Landauer, T. K., & Harshman, R. (1990). Indexing by latent semantic analysis. Journal of the American Society for Information Science, 41(6), 391–407."}
	griffithsSteyvers = reference{"Griffiths & Steyvers 2004",
		"Griffiths, T. L., & Steyvers, M. (2004). Finding scientific topics. Proceedings of the National Academy of Sciences, 101(suppl. 1), 5228–5235."}
	hofmann = reference{"Hofmann 1999",
		"Hofmann, T. (1999). Probabilistic latent semantic analysis. Proceedings of the 15th Conference on Uncertainty in Artificial Intelligence, 289–296."}
	jieba = reference{"Sun 2012",
		"Sun, J. (2012). jieba: Chinese word segmentation [Software]. https://github.com/fxsjy/jieba"}
	lauNewmanBaldwin = reference{"Lau et al. 2014",
		"Lau, J. H., Newman, D., & Baldwin, T. (2014). Machine reading tea leaves: Automatically evaluating topic coherence and topic model quality. Proceedings of EACL 2014, 530–539."}
	leeSeung = reference{"Lee & Seung 2001",
		"Lee, D. D., & Seung, H. S. (2001). Algorithms for non-negative matrix factorization. Advances in Neural Information Processing Systems, 13, 556–562."}
	miller = reference{"Miller 1995",
		"Miller, G. A. (1995). WordNet: A lexical database for English. Communications of the ACM, 38(11), 39–41."}
	sievertShirley = reference{"Sievert & Shirley 2014",
		"Sievert, C., & Shirley, K. (2014). LDAvis: A method for visualizing and interpreting topics. Proceedings of the Workshop on Interactive Language Learning, Visualization, and Interfaces, 63–70."}
	westfallYoung = reference{"Westfall & Young 1993",
		"Westfall, P. H., & Young, S. S. (1993). Resampling-based multiple testing: Examples and methods for p-value adjustment. Wiley."}
)

// methodReferences has the papers behind each modeling.Method, by its name.
var methodReferences = map[string][]reference{
	"lda-gibbs": {bleiNgJordan, griffithsSteyvers},
	"lda-vem":   {bleiNgJordan},
	"plsa":      {hofmann},
	"nmf":       {leeSeung},
	"nmf-kl":    {leeSeung},
	"lsa":       {deerwester},
}
