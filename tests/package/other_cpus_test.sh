#!/usr/bin/env bash
# Checks under qemu-user that a CPU without AVX, and core on aarch64, give the same answers as this
# machine: other_cpus_test.sh BUILD_FOLDER
set -euo pipefail
gridwalk=$(realpath "$1/gridwalk")
source=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for task in boggle search regions; do
  "$gridwalk" generate "$task" --count 300 --seed 1 --quiet -o "$scratch/here"
  qemu-x86_64 -cpu qemu64 "$gridwalk" "$task" "$scratch/here" --report "$scratch/report" --quiet |
    cmp - "$scratch/here"
  grep -q '"kernel":"portable"' "$scratch/report"
done
status=0
qemu-x86_64 -cpu qemu64 "$gridwalk" regions --kernel avx2 </dev/null 2>"$scratch/log" || status=$?
((status == 2))
grep -q 'cannot run avx2' "$scratch/log"
echo "without AVX: the same results"

cmake -S "$source/tests/package/core_only" -B "$scratch/aarch64" -DCMAKE_BUILD_TYPE=Release \
  -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DGRIDWALK_WERROR=ON >/dev/null
cmake --build "$scratch/aarch64" --parallel "$(nproc)" >/dev/null
on_arm() { qemu-aarch64 -L /usr/aarch64-linux-gnu "$scratch/aarch64/$1" "${@:2}"; }
[[ $(on_arm core_trials) == neon ]]
"$gridwalk" bench --rounds 1 --json --quiet |
  grep -oP '"(signature|answers_hash)":"\K\w+' | sort >"$scratch/signatures"
on_arm core_signature neon | sort | diff "$scratch/signatures" -
echo "aarch64: neon and portable agree with the reference, and neon gives the same signatures"
