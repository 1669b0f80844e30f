#!/usr/bin/env bash
# Installs the last commit's Python package by git, from a checkout, and as a wheel made of its
# sdist, with no index. Then, with the checkout gone, runs the package's tests on the wheel, and
# tries the other copies, which must hold the same files.
# Usage: pip.sh PYTHON BIN_FOLDER
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

python=$1
export BIN_DIR=$2 PIP_NO_INDEX=1 PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
export CMAKE_BUILD_TYPE=None # Optimising takes longer than it saves here.
unset PYTHONPATH
need_git

# pip_install WAY WHAT makes an environment that has the system's pip, NumPy and pytest.
pip_install() {
    "$python" -m venv --system-site-packages --without-pip "$scratch/$1"
    quietly "$scratch/$1/bin/python" -m pip install --no-build-isolation "$2"
}

git clone --quiet "file://$root" clone
quietly "$python" -m build --no-isolation --sdist --outdir dist clone
# This is all that pip does with an sdist before it installs the wheel.
quietly "$python" -m pip wheel --no-build-isolation --wheel-dir dist dist/dropjump-*.tar.gz
export CMAKE_GENERATOR=Ninja # The wheel has tried make, which is slower.
pip_install git "git+file://$scratch/clone"
(cd clone && pip_install checkout .)
[[ -z $(git -C clone status --porcelain) ]] || fail "building leaves files that git does not ignore"
rm -rf clone
pip_install wheel dist/dropjump-*-cp310-abi3-*.whl

for way in checkout git; do
    diff -r --exclude '*.so' --exclude __pycache__ {wheel,"$way"}/lib/*/site-packages/dropjump
done
for way in checkout git wheel; do
    expect "$scratch/$way/" "$way/bin/python" -c 'import dropjump; print(dropjump.__file__)'
    expect 'score -2' "$way/bin/python" -c 'import dropjump; print("score", dropjump.Solver().score("4453"))'
done
quietly wheel/bin/python -B -m pytest "$root/tests/python"

# Users' type checkers see the hints, and the module needs no library but libc and its libm.
echo 'import dropjump; reveal_type(dropjump.Solver().column_scores("44"))' >user.py
expect 'builtins.int' mypy --python-executable wheel/bin/python user.py
needed=$(objdump -p wheel/lib/*/site-packages/dropjump/*.so | awk '$1 == "NEEDED" { print $2 }')
[[ ${needed/libm.so.6$'\n'/} == libc.so.6 ]] || fail "the module needs: $needed"
