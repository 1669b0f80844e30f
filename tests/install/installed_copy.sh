#!/usr/bin/env bash
# Installs a build, moves the installed tree, and uses the library from outside the checkout in
# every way that the docs offer: pkg-config, CMake, C++ and Python.
# Usage: installed_copy.sh BUILD_FOLDER
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

build=$1
prefix=$scratch/prefix
position=657526447334244663556734
strict=(-Wall -Wextra -Wpedantic -Werror)

install_and_move() {
    quietly cmake --install "$build" --prefix "$scratch/first"
    mv "$scratch/first" "$prefix"
    libdir=$(dirname "$(find "$prefix" -name libdropjump.a)")
    export PKG_CONFIG_PATH=$libdir/pkgconfig
    read -ra cflags < <(pkg-config --cflags dropjump)
    read -ra libs < <(pkg-config --libs dropjump)
    cp -r "$prefix/share/doc/dropjump/examples" .
}

check_files() {
    local program
    for program in connect4 coinjump; do
        expect "$(pkg-config --modversion dropjump)" "$prefix/bin/$program" --version
        [[ -s $prefix/share/man/man6/$program.6 ]] || fail "$program has no manual page"
        [[ -s $prefix/share/bash-completion/completions/$program ]] || fail "no completion"
    done
    expect 'soname: [libdropjump.so.1]' readelf --dynamic "$libdir/libdropjump.so"
    diff -r --exclude core "$root/include" "$prefix/include"
    [[ ! -e $prefix/include/core ]] || fail "private headers were installed"
    if grep -rlF -e "$root" -e "$build" -e "$scratch" "$libdir/cmake" "$libdir/pkgconfig"; then
        fail "these files name a folder that users do not have"
    fi
}

# check_examples FOLDER
check_examples() {
    local score
    score=$("$prefix/bin/connect4" solve --each-move "$position" | cut -d ' ' -f 2)
    expect "column 1 scores $score" "$1/column_scores" "$position"
    expect '2 to 3: OO_XX' "$1/coin_solution" XX_OO
}

check_pkg_config() {
    local example static_libs
    read -ra static_libs < <(pkg-config --static --libs dropjump)
    mkdir shared static
    for example in column_scores coin_solution; do
        cc -std=c99 "${strict[@]}" "${cflags[@]}" "examples/$example.c" "${libs[@]}" \
            -o "shared/$example"
        cc -static "${cflags[@]}" "examples/$example.c" "${static_libs[@]}" -o "static/$example"
    done
    LD_LIBRARY_PATH=$libdir check_examples shared
    check_examples static
}

check_cmake_package() {
    quietly cmake -S examples -B cmake-build -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
    quietly cmake --build cmake-build
    check_examples cmake-build
}

# Each header must stand alone, and each function must link, which it cannot without extern "C".
check_cplusplus() {
    local header
    while read -r header; do
        c++ -std=c++11 "${strict[@]}" "${cflags[@]}" -fsyntax-only -x c++ - <<<"#include <$header>"
    done < <(find "$prefix/include" -name '*.h' -printf '%P\n')
    {
        printf '#include <dropjump/%s.h>\n' connect4 coinjump
        sed -n 's/^dj_.*/auto *use_& = \&&;/p' "$root/tests/install/exports.txt"
        echo 'int main() { return use_dj_version()[0] == 0; }'
    } >everything.cpp
    c++ "${strict[@]}" "${cflags[@]}" everything.cpp "${libs[@]}" -o everything
    LD_LIBRARY_PATH=$libdir ./everything
}

check_python() {
    expect "$("$prefix/bin/connect4" solve "$position")" \
        env LD_LIBRARY_PATH="$libdir" python3 examples/score.py "$position"
}

install_and_move
check_files
check_pkg_config
check_cmake_package
check_cplusplus
check_python
