package gibbs

func fastestKernel() func(*denseRun) { return drawPlain }
