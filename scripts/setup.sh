# shellcheck shell=bash
# What scripts/play, scripts/test and .ci/run share: installing packages, and building.
# Neither touches standard input or standard output, which belong to the game.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
build=${DROPJUMP_BUILD:-$root/build}
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
# The system's Python comes first, since its packages are the ones that get installed.
# shellcheck disable=SC2034 # the scripts that source this use it
python=$(PATH=/usr/bin:$PATH command -v python3 || echo python3)

say() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
}

die() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# locked NAME COMMAND... runs the command once no other script holds that lock on the build folder.
locked() {
    local lock=$build/.$1.lock
    shift
    { mkdir -p "$build" && : >>"$lock"; } 2>/dev/null ||
        die "cannot write in $build; set DROPJUMP_BUILD to a folder to build in"
    {
        if have flock && ! flock --nonblock 9; then
            say "waiting for another script that is using $build"
            flock 9
        fi
        # The command does not inherit the lock, so a process it leaves behind cannot hold it.
        "$@" 9>&-
    } 9>>"$lock" </dev/null
}

# packages_of GROUP... lists the packages of those groups.
packages_of() {
    local group package
    while read -r group package; do
        if [[ -n $group && " $* " == *" $group "* ]]; then
            echo "$package"
        fi
    done <"$root/scripts/packages.txt"
}

# missing_packages GROUP... lists those that are not installed, or provided by one that is.
missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides} \n' |
        grep '^installed ' | tr , ' ') || true
    for package in $(packages_of "$@"); do
        [[ $installed == *" $package "* ]] || echo "$package"
    done
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@")
    if [[ $(id -u) == 0 ]]; then
        "${command[@]}"
    else
        have sudo && sudo "${command[@]}"
    fi >&2
}

# install_packages GROUP... installs what is missing. Where it cannot, the build is still tried,
# since the tools may have come from elsewhere; `advice` is then what to say should that fail.
install_packages() {
    local missing
    if ! have apt-get || ! have dpkg-query; then
        advice="it needs what Debian calls: $(packages_of "$@" | xargs)"
        return
    fi
    read -ra missing <<<"$(missing_packages "$@" | xargs)"
    ((${#missing[@]})) || return 0
    say "installing the missing packages: ${missing[*]}"
    apt_get update || true # One unreachable source fails this, and need not matter.
    if ! apt_get install --yes --no-install-recommends "${missing[@]}"; then
        advice="as root, run: apt-get install ${missing[*]}"
        say "could not install them; trying without"
    fi
}

# quietly COMMAND... shows the command's output only if it fails, and then ends the script.
quietly() {
    local output
    output=$("$@" 2>&1) && return
    printf '%s\n' "$output" >&2
    die "the build failed${advice:+; $advice}"
}

# Whether the build folder has been set up, to the end and for this very checkout.
is_configured() {
    [[ -f $build/build.ninja || -f $build/Makefile ]] &&
        grep -qsFx "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt" &&
        grep -qsFx "CMAKE_CACHEFILE_DIR:INTERNAL=$(readlink -f "$build")" "$build/CMakeCache.txt"
}

# configure OPTION... sets up the build folder, or changes its options.
configure() {
    local options=(-S "$root" -B "$(readlink -f "$build")" "$@")
    if ! is_configured; then
        say "building in $build"
        # A cache from a failed run, or from before the checkout moved, would only mislead CMake.
        rm -f "$build"/{CMakeCache.txt,build.ninja,Makefile}
        if have ninja; then
            options+=(-G Ninja)
        fi
    fi
    quietly cmake "${options[@]}"
}

# A command through which the build and the tests run, since both start the programs.
launcher=()

# compile TARGET... builds those targets, or `all`.
compile() {
    quietly "${launcher[@]}" cmake --build "$build" \
        --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$cores}" --target "$@"
}

# run_tests CTEST_OPTION... runs the tests of the build folder: one more at a time than there are
# cores, since many mostly wait.
# CTest hides why a test was skipped, so this shows it.
run_tests() (
    local status=0
    cd "$build" || exit
    "${launcher[@]}" ctest --parallel $((cores + 1)) --output-on-failure --timeout 600 "$@" ||
        status=$?
    sed -n '/^skipped: /p' Testing/Temporary/LastTest.log
    exit "$status"
)
