package setup

import "github.com/wenmai/wenmai/app/internal/present"

var (
	bleiNgJordan = present.Reference{Short: "Blei et al. 2003",
		Full: "Blei, D. M., Ng, A. Y., & Jordan, M. I. (2003). Latent Dirichlet allocation. Journal of Machine Learning Research, 3, 993–1022."}
	cichockiPhan = present.Reference{Short: "Cichocki & Phan 2009",
		Full: "Cichocki, A., & Phan, A.-H. (2009). Fast local algorithms for large scale nonnegative matrix and tensor factorizations. IEICE Transactions on Fundamentals, E92-A(3), 708–721."}
	deerwester = present.Reference{Short: "Deerwester et al. 1990",
		Full: "Deerwester, S., Dumais, S. T., Furnas, G. W., Landauer, T. K., & Harshman, R. (1990). Indexing by latent semantic analysis. Journal of the American Society for Information Science, 41(6), 391–407."}
	griffithsSteyvers = present.Reference{Short: "Griffiths & Steyvers 2004",
		Full: "Griffiths, T. L., & Steyvers, M. (2004). Finding scientific topics. Proceedings of the National Academy of Sciences, 101(suppl. 1), 5228–5235."}
	hofmann = present.Reference{Short: "Hofmann 1999",
		Full: "Hofmann, T. (1999). Probabilistic latent semantic analysis. Proceedings of the 15th Conference on Uncertainty in Artificial Intelligence, 289–296."}
	jieba = present.Reference{Short: "Sun 2012",
		Full: "Sun, J. (2012). jieba: Chinese word segmentation [Software]. https://github.com/fxsjy/jieba"}
	leeSeung = present.Reference{Short: "Lee & Seung 2001",
		Full: "Lee, D. D., & Seung, H. S. (2001). Algorithms for non-negative matrix factorization. Advances in Neural Information Processing Systems, 13, 556–562."}
	miller = present.Reference{Short: "Miller 1995",
		Full: "Miller, G. A. (1995). WordNet: A lexical database for English. Communications of the ACM, 38(11), 39–41."}
	sievertShirley = present.Reference{Short: "Sievert & Shirley 2014",
		Full: "Sievert, C., & Shirley, K. (2014). LDAvis: A method for visualizing and interpreting topics. Proceedings of the Workshop on Interactive Language Learning, Visualization, and Interfaces, 63–70."}
)

// methodReferences has the papers behind each modeling.Method, by its name.
var methodReferences = map[string][]present.Reference{
	"lda-gibbs": {bleiNgJordan, griffithsSteyvers},
	"lda-vem":   {bleiNgJordan},
	"plsa":      {hofmann},
	"nmf":       {leeSeung},
	"nmf-kl":    {leeSeung},
	"lsa":       {deerwester},
}
