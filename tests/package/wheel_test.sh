#!/usr/bin/env bash
# Installs the Python package both ways, and uses and tests it away from the checkout:
#   from a git URL, in a conda environment with Python 3.13 and NumPy 2;
#   as a wheel, in a bare Debian 12 with its own Python and NumPy 1, and none of our libraries.
# It needs root: wheel_test.sh CONDA_ENVIRONMENT
set -euo pipefail
source=$(realpath "$(dirname "$0")/../..")

use_and_test() {
  cd "$(mktemp -d)"
  printf 'cat\ncats\n' >words.txt
  echo cat/xxs | gridwalk boggle --dict words.txt -o results.jsonl.zst --quiet
  [[ $(gridwalk verify boggle results.jsonl.zst --dict words.txt --fields ok --quiet) == '{"ok":true}' ]]
  [[ $(python3 -c 'import gridwalk; print(gridwalk.Boggle("words.txt").scores(["cat/xxs"]))') == '[2]' ]]
  python3 -B -m pytest --quiet "$source/tests/tools/python"
  rm -r "$PWD"
}

if [[ $1 == inside ]]; then
  apt-get install -qq --no-install-recommends python3-numpy python3-pip python3-pytest &>/dev/null
  if ldconfig -p | grep -E 'lib(boost|deflate|fmt|simdjson|spdlog|tbb|utf8proc)'; then exit 1; fi
  pip install --quiet --no-index --break-system-packages --root-user-action ignore /gridwalk-*.whl
  use_and_test
  exit
fi

conda=$(realpath "$1")
scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
CMAKE_BUILD_PARALLEL_LEVEL=$(nproc)
export CMAKE_BUILD_PARALLEL_LEVEL

"$conda/bin/python" -m venv --system-site-packages "$scratch/new"
(
  PATH=$scratch/new/bin:$conda/bin:$PATH
  pip install --quiet --no-index --no-build-isolation \
    "git+file://$source@$(git -C "$source" rev-parse HEAD)"
  use_and_test
)
echo "python: installs from a git URL, and works"

# Debian 12 has no scikit-build-core. It is pure Python, so the other environment's will do.
/usr/bin/python3 -m venv "$scratch/old"
cp -r "$conda"/lib/python3.13/site-packages/{scikit_build_core,packaging,pathspec}* \
  "$scratch"/old/lib/python3*/site-packages
# shellcheck source=tests/package/bare_root.sh
source "$source/tests/package/bare_root.sh"
root=$scratch/root
mkdir "$root"
make_bare_root "$root" bookworm
"$scratch/old/bin/pip" wheel --quiet --no-deps --no-build-isolation --wheel-dir "$root" "$source"
copy_source "$source" "$root"
run_in_root "$root" env PATH=/usr/local/bin:/usr/bin:/usr/sbin \
  /gridwalk/tests/package/wheel_test.sh inside
echo "python: the wheel works on a bare system"
