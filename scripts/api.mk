.PHONY: api api-accept api-record

RELEASE := 8e6a1c2

api: build-packages ## Check the exported Go names against the release's
	go run -C .ci/api . check

api-accept: build-packages ## List the names exported since the release in .ci/api/added
	go run -C .ci/api . accept

api-record: build-packages ## Record the exported names of the commit RELEASE as those to keep
	release=$$(mktemp -d) && trap 'rm -rf "$$release"' EXIT && \
		git archive $(RELEASE) | tar -x -C "$$release" && go run -C .ci/api . -root "$$release" record
