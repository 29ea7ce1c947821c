#!/usr/bin/env bash
# Runs the README's two commands on a bare Debian 13, which also proves that tools/setup lists every
# package. It needs root.
set -euo pipefail
source=$(realpath "$(dirname "$0")/../..")

if [[ ${1-} == inside ]]; then
  cd "$source"
  tools/demo
  tools/test
  exit
fi

# shellcheck source=tests/package/bare_root.sh
source "$source/tests/package/bare_root.sh"
root=$(mktemp -d)
trap 'rm -rf --one-file-system "$root"' EXIT
make_bare_root "$root" trixie
copy_source "$source" "$root"
run_in_root "$root" /gridwalk/tests/package/bare_debian_test.sh inside
