#!/usr/bin/env bash
# Runs one of the README's commands on a bare Debian 13, which also proves that tools/setup lists
# every package. It needs root: bare_debian_test.sh tools/demo|tools/test
set -euo pipefail
source=$(realpath "$(dirname "$0")/../..")

if [[ $1 == inside ]]; then
  cd "$source"
  apt-get install -qq --no-install-recommends ccache &>/dev/null
  CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_COMPILERCHECK=content "$2"
  # The same hash as on any other system, so that a seed means the same.
  grep -q "$(build/gridwalk dict --quiet | sed -n 's/^hash *//p')" tests/engine/records/lists/built_in_list_test.cpp
  exit
fi

# shellcheck source=tests/package/bare_root.sh
source "$source/tests/package/bare_root.sh"
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
make_bare_root "$root" trixie
copy_source "$source" "$root"
run_in_root "$root" /gridwalk/tests/package/bare_debian_test.sh inside "$1"
