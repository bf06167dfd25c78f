#!/usr/bin/env bash
# Runs a Slurm cluster of two nodes, "one" and "two", with all its files in the folder that is named. It prints "ready",
# and ends when its input does. SlurmCluster starts it as the first process of new namespaces, so the daemons can reach
# only each other, and the kernel ends them with this script.
set -euo pipefail
folder=$1
if (($$ != 1)); then
  echo "start this with: unshare --net --uts --ipc --pid --fork --mount-proc" >&2
  exit 1
fi
cd "$folder"

# MPI libraries pass over the loopback interface, so there is another. Both ends of its cable are in this network.
ip link set lo up
ip link add cable type veth peer name plug
ip address add 192.0.2.1/24 dev cable
ip link set cable up
ip link set plug up
printf '127.0.0.1 localhost\n192.0.2.1 login one two\n' >hosts
mount --bind hosts /etc/hosts
mount -t tmpfs tmpfs /dev/shm
mount -t tmpfs tmpfs /run
hostname login

mkdir state one two tmp
(umask 077 && head -c 128 /dev/urandom >munge.key)
munged --foreground --force --key-file="$folder/munge.key" --socket="$folder/munge" --pid-file="$folder/munge.pid" \
  --seed-file="$folder/munge.seed" >munge.log 2>&1 &

export SLURM_CONF=$folder/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=login
SlurmUser=root
AuthInfo=socket=$folder/munge
StateSaveLocation=$folder/state
SlurmdSpoolDir=$folder/%n
SlurmctldPidFile=$folder/slurmctld.pid
SlurmdPidFile=$folder/%n.pid
SlurmdLogFile=$folder/%n.log
TmpFS=$folder/%n
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/affinity
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
SlurmdParameters=config_overrides
NodeName=one Port=6821 CoresPerSocket=2
NodeName=two Port=6822 CoresPerSocket=2
PartitionName=all Nodes=ALL Default=YES
END

until [[ -S munge ]]; do sleep 0.1; done
slurmctld -D >slurmctld.log 2>&1 &
for node in one two; do
  # Each node has a host name of its own, by which MPI tells them apart.
  unshare --uts sh -c "hostname $node && exec slurmd -D -N $node" >"$node.out" 2>&1 &
done
until [[ $(sinfo --noheader --states=idle --format=%D 2>/dev/null) == 2 ]]; do
  if ((SECONDS > 30)); then
    tail ./*.log ./*.out
    exit 1
  fi
  sleep 0.2
done
echo ready
read -r || true
