.PHONY: test-slurm

test-slurm: build-packages ## Run a sweep on a real one-node Slurm, which listens on loopback only
	@$(NEED) slurmctld slurmd slurm-client munge
	go build -o bin/ ./app/cmd/wenmai-cli
	WENMAI_CLI='$(CURDIR)/bin/wenmai-cli' scripts/with-slurm.sh go test -count=1 -v -run '^TestSlurm' ./app/internal/cli
