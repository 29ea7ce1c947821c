#!/bin/bash
# Runs gridwalk slurm against a real Slurm, which it starts and stops. Exit code 77 means skipped.
# Usage: cluster_test.sh GRIDWALK
# shellcheck disable=SC2016  # the odd names have dollar signs on purpose
set -euo pipefail
PATH=$PATH:/usr/sbin:/sbin

skip() {
  echo "Skipped: the Slurm test needs $1."
  exit 77
}

if [[ ${2-} != isolated ]]; then
  for program in munged slurmctld slurmd sbatch ip unshare zstd; do
    command -v "$program" >/dev/null || skip "$program (Debian's slurm-wlm, iproute2 and zstd)"
  done
  ((EUID == 0)) || skip root
  unshare --net true 2>/dev/null || skip "the right to make a network namespace"
  exec unshare --net bash "$0" "$(realpath "$1")" isolated
fi

program=$1
gridwalk() { "$program" "$@"; }
# shellcheck source-path=SCRIPTDIR source=cluster.sh
source "$(dirname "$0")/cluster.sh"

scratch=$(mktemp -d)
chmod 755 "$scratch" # munged wants its socket within everyone's reach
finish() {
  local status=$?
  if ((status != 0)); then find "$scratch" -name '*.log' -exec tail -n 20 -v {} + >&2; fi
  stop_cluster
  rm -rf "$scratch"
  exit "$status"
}
trap finish EXIT
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
set -E

expect_exit() {
  local wanted=$1 status=0
  shift
  "$@" || status=$?
  ((status == wanted)) || { echo "exit code $status, and not $wanted: $*" >&2 && false; }
}

has_saved_work() { grep -qs '"records":[1-9]' "$1.checkpoint"; }
has_resumed() { grep -qs 'resuming .* at record [1-9]' "$1"; }

start_cluster "$scratch/cluster"
export SQUEUE_NAMES=another-job # it would hide ours
folder=$scratch/'it'\''s a "folder" $HOME %j'
mkdir "$folder"
cd "$folder"

echo "== Odd names stay names, and --wait gives the exit code of the whole job"
input='-my "boards" $(touch x).txt'
gridwalk generate regions --seed 1 --count 500 --fields board --quiet >"./$input"
echo '{"board":"XO/X"}' >>"./$input"
expect_exit 1 gridwalk regions --format csv --quiet -- "$input" >single.csv
output="the 'result' *.csv.gz"
job=(slurm --shards 3 --max-running 2 --wait --time 5 --sbatch=--comment='a b' --
  regions --format csv -o "$output" --report 'a report' -- "$input")
expect_exit 1 gridwalk "${job[@]}" >ids
(($(grep -cx '[0-9]\+' ids) == 2))
gzip -dc "$output" | cmp - single.csv
grep -q '"boards":501,"errors":1,' 'a report'
[[ ! -e x && ! -e $output.slurm/part-0.gz && -s $output.slurm/shard-2.log ]]

echo "== A finished job is not submitted again"
expect_exit 1 gridwalk "${job[@]}" >ids
[[ ! -s ids ]]

echo "== The best lines and the errors are those of a single run"
expect_exit 1 gridwalk regions --top 9 --errors single.bad --quiet -- "$input" >single.top
expect_exit 1 gridwalk slurm --shards 3 --wait -- regions --top 9 --errors 'the $errors' -o top -- "$input"
cmp top single.top
cmp 'the $errors' single.bad

echo "== A seed left to chance is shared, and shards may outnumber records"
gridwalk slurm --shards 3 --wait -- generate search --count 2 -o 'back\slash' 2>seed.log
gridwalk generate search --count 2 --quiet --seed "$(sed -n 's/.*info: seed //p' seed.log)" |
  cmp - 'back\slash'

echo "== A killed worker is retried, a requeued one resumes, and a cancelled one stops"
# It would take days, so every signal finds it at work.
job=(--shards 2 -- generate boggle --seed 7 --count 1000000000000 --fields score -o endless.zst)
# Each batch script notes its process id as it starts.
echo "echo \$\$ >$scratch/script-\$SLURM_ARRAY_TASK_ID" >"$scratch/note-pid"
BASH_ENV=$scratch/note-pid gridwalk slurm --wait "${job[@]}" >ids 2>wait.log &
waiting=$!
for shard in 0 1; do await has_saved_work "endless.zst.slurm/part-$shard.zst"; done
expect_exit 2 gridwalk slurm "${job[@]}" 2>second.log
grep -q 'another run is writing' second.log

await test -s ids
array=$(head -n 1 ids)
script=$(<"$scratch/script-0")
worker=$(<"/proc/$script/task/$script/children")
kill -KILL "${worker% }"
scontrol requeue "${array}_1"
for shard in 0 1; do await has_resumed "endless.zst.slurm/shard-$shard.log"; done
grep -q 'attempt 1 ended with exit code 137' endless.zst.slurm/shard-0.log
scancel "$array"
expect_exit 3 wait "$waiting"
grep -q 'shards 0-1 did not finish' wait.log
[[ ! -e endless.zst ]]

echo "== A shard that is cancelled midway leaves no output"
command=(generate boggle --seed 7 --count 400000 --fields "board,score")
job=(--shards 4 -- "${command[@]}" -o long.zst)
# A limit on the size of files stops two shards midway. Before the retry, one is freed of it and
# the other is cancelled.
cat >"$scratch/stop-midway" <<'END'
case ${SLURM_ARRAY_TASK_ID-} in
  0) ulimit -S -f 600 && sleep() { ulimit -S -f unlimited; } ;;
  2) ulimit -S -f 600 && sleep() { scancel "${SLURM_ARRAY_JOB_ID}_2" && command sleep 600; } ;;
esac
END
BASH_ENV=$scratch/stop-midway expect_exit 3 gridwalk slurm --wait "${job[@]}" 2>wait.log
grep -q 'shard 2 did not finish' wait.log
has_resumed long.zst.slurm/shard-0.log
grep -q 'part-2.zst is unfinished' long.zst.slurm/merge.log
[[ ! -e long.zst ]]

echo "== Submitting again does only what is missing"
rm long.zst.slurm/shard-*.log
gridwalk slurm --wait "${job[@]}"
[[ $(echo long.zst.slurm/shard-*.log) == long.zst.slurm/shard-2.log ]]
has_resumed long.zst.slurm/shard-2.log
zstd -dc long.zst | cmp - <(gridwalk "${command[@]}" --quiet)

echo "== Shards divide the files of a folder"
mkdir inbox
split -l 50 -- "$input" inbox/
expect_exit 1 gridwalk regions inbox --output-dir single --quiet
expect_exit 1 gridwalk slurm --shards 3 --wait -- regions inbox --output-dir results
diff -r -x '*.manifest' results single
grep -q '0 written, 11 already done' results.slurm/finish.log
echo "Passed."
