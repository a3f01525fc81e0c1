#!/bin/bash
#SBATCH --job-name=wenmai
#SBATCH --array=1-8
#SBATCH --ntasks=1
#SBATCH --cpus-per-task=1
#SBATCH --mem=288M
#SBATCH --time=11
#SBATCH --output=wenmai-%A_%a.log

# A Wenmai sweep of 8 fits. On the cluster, in this folder:
#
#   sbatch job.sbatch            (add your cluster's --partition or --account)
#   wenmai-cli sweep collect .   (once the jobs have ended)
#
# With no cluster, "wenmai-cli sweep run ." does the fits on this computer.
# Set WENMAI_CLI to the program's path if it is not on the nodes' PATH.
set -u

# Slurm runs a copy of this script, so it cannot tell where it came from.
folder=.
[ -e corpus.sweep ] || folder=/thesis/sweep

program=/thesis/wenmai-cli
[ -x "$program" ] || program=wenmai-cli

status=0
for ((task = SLURM_ARRAY_TASK_ID; task <= 8; task += 8)); do
	"${WENMAI_CLI:-$program}" sweep run --task "$task" --threads "${SLURM_CPUS_PER_TASK:-1}" -- "$folder" &
	# When Slurm stops the job, give the task time to leave word of it.
	trap 'kill "$!" 2>/dev/null; wait; exit 1' TERM
	wait "$!" || status=1
done
exit "$status"
