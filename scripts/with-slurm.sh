#!/usr/bin/env bash
# Runs a command with a one-node Slurm of its own, and stops that afterwards.
# It needs no systemd or cgroups, and leaves the system's Slurm, if any, alone.
set -euo pipefail
PATH=$PATH:/usr/sbin

# Slurm listens on whatever the host's name resolves to, and that must be loopback.
host=$(hostname -s)
address=$(getent ahostsv4 "$(hostname)" | awk 'NR == 1 { print $1 }' || true)
if [[ $address != 127.* ]]; then
	if [ "$host" != localhost ] && unshare --uts true 2>/dev/null; then
		exec unshare --uts sh -c 'hostname localhost && exec "$@"' sh "$0" "$@"
	fi
	echo "The host's name does not resolve to a loopback address. Run this as root, or add '127.0.0.1 $host' to /etc/hosts." >&2
	exit 1
fi

scratch=$(mktemp -d)
chmod 755 "$scratch" # munged insists that its socket can be reached.
daemons=()

stop() {
	status=$?
	if [ "$status" -ne 0 ]; then tail -n 20 "$scratch"/*.log >&2 || true; fi
	if [ -n "${ready-}" ]; then timeout 10 scancel --me || true; fi
	for ((i = ${#daemons[@]} - 1; i >= 0; i--)); do
		kill "${daemons[i]}" 2>/dev/null && wait "${daemons[i]}" || true
	done
	rm -rf "$scratch"
	exit "$status"
}
trap stop EXIT

start() {
	"$@" >"$scratch/$1.log" 2>&1 &
	daemons+=($!)
}

await() {
	for _ in $(seq 150); do
		if "$@" 2>/dev/null; then return; fi
		sleep 0.2
	done
	echo "Slurm did not start: $* never held." >&2
	exit 1
}

node_is_idle() { [ "$(timeout 5 sinfo --noheader --format %t)" = idle ]; }

port=${WENMAI_SLURM_PORT:-16817}
mkdir "$scratch/state" "$scratch/spool"
export SLURM_CONF=$scratch/slurm.conf WENMAI_TEST_SLURM=1
cat >"$SLURM_CONF" <<CONF
ClusterName=local
SlurmctldHost=$host($address)
SlurmctldPort=$port
SlurmdPort=$((port + 1))
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket=$scratch/munge.sock
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/slurmctld.pid
SlurmdPidFile=$scratch/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=$host NodeAddr=$address CPUs=2 RealMemory=4000
PartitionName=main Nodes=ALL Default=YES State=UP
CONF

mungekey --create --keyfile "$scratch/munge.key"
start munged --foreground --force --key-file "$scratch/munge.key" --socket "$scratch/munge.sock" \
	--pid-file "$scratch/munged.pid" --seed-file "$scratch/munged.seed"
await test -S "$scratch/munge.sock"
start slurmctld -D
start slurmd -D
await node_is_idle
ready=yes

"$@"
