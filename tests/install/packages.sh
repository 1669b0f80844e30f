#!/usr/bin/env bash
# Builds the last commit from a clone, installs it and packages it. Then, with the clone gone and
# as a user who is not root, runs both the installed copy and the one in the .deb.
# Nothing outside the scratch folder is changed.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

need_git

build_from_clone() {
    git clone --quiet "file://$root" clone
    git -C clone ls-files | sort >committed.txt
    # It solves little, so it needs no optimising.
    quietly cmake -S clone -B clone/out -G Ninja -DDROPJUMP_TESTS=OFF -DCMAKE_BUILD_TYPE=None
    quietly cmake --build clone/out
    mkdir clone/out/web && echo 'in place of the site' >clone/out/web/index.html
    quietly cmake --install clone/out --prefix "$scratch/installed"
    quietly cmake --build clone/out --target package
    quietly cmake --build clone/out --target package_source
    mv clone/out/dropjump_*.deb dropjump.deb
    mv clone/out/dropjump-server_*.deb server.deb
    mv clone/out/dropjump-*.tar.gz source.tar.gz
    rm -rf clone
}

# It holds just the files that the clone was built from.
check_source_archive() {
    tar --list --file source.tar.gz | grep -v '/$' | cut -d / -f 2- | sort | diff committed.txt -
}

check_deb() {
    local library
    for library in libc6 libjansson4 libncursesw6; do
        expect "$library" dpkg-deb --field dropjump.deb Depends
    done
    dpkg-checkbuilddeps -I -d "$(dpkg-deb --field dropjump.deb Depends)" /dev/null
    expect 'libdropjump 1 dropjump' dpkg-deb --info dropjump.deb shlibs
    if dpkg-deb --contents dropjump.deb | grep -v ' root/root '; then
        fail "these files would not belong to root"
    fi
    dpkg-deb --extract dropjump.deb unpacked
}

# The games need none of its libraries.
check_server_deb() {
    local library
    for library in libmicrohttpd12 libsqlite3-0; do
        expect "$library" dpkg-deb --field server.deb Depends
        [[ $(dpkg-deb --field dropjump.deb Depends) != *$library* ]] || fail "games need $library"
    done
    dpkg-deb --extract server.deb unpacked
    sed "s|^ExecStart=|&$scratch/unpacked/usr/bin/|" \
        unpacked/usr/lib/systemd/system/connect4-server.service >test.service
    quietly systemd-analyze verify --man=no --recursive-errors=no ./test.service
}

# The two errors that are left need a licence and a maintainer's address, and the project has neither.
check_lintian() {
    lintian --allow-root --fail-on none --tag-display-limit 0 dropjump.deb server.deb >lintian.txt
    awk '$1 == "E:" { print $3 }' lintian.txt | sort -u |
        diff <(printf '%s\n' malformed-contact no-copyright-file) - || fail "$(<lintian.txt)"
}

# as_user PREFIX SHELL_LINE runs the line with nothing of this environment.
as_user() {
    local become=()
    ((EUID != 0)) || become=(setpriv --reuid=65534 --regid=65534 --clear-groups)
    "${become[@]}" env -i HOME="$scratch/home" PATH="$1/bin" "$BASH" --norc -c "$2" </dev/null
}

# check_programs PREFIX
check_programs() {
    expect 'not root' as_user "$1" '((EUID != 0)) && echo not root'
    expect 'Player X wins' as_user "$1" 'printf "%s\n" 1 2 1 2 1 2 1 | connect4'
    expect 'Solved in 8 moves' as_user "$1" 'coinjump solve | coinjump'
    expect 'start -1' as_user "$1" 'connect4 solve --columns 6 --rows 4 start'
    # No node is searched, so the book came along.
    expect 'start 1 0 ' as_user "$1" 'connect4 solve --stats start'
    # shellcheck disable=SC2016 # the user's shell expands it
    expect 'in place of the site' as_user "$1" 'coproc { exec connect4-server --port 0; }
        read -r address <&"${COPROC[0]}" && address=${address//[^0-9.:]}
        exec 3<>"/dev/tcp/127.0.0.1/${address##*:}" && printf "GET / HTTP/1.0\r\n\r\n" >&3
        while read -r line; do echo "$line"; done <&3; kill "$COPROC_PID"'
}

umask 022
chmod 755 "$scratch"
mkdir --mode 777 home
build_from_clone
check_source_archive
check_deb
check_server_deb
check_lintian
check_programs "$scratch/installed"
check_programs "$scratch/unpacked/usr"
