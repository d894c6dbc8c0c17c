#!/bin/bash
# Sourced by the tests here. Nothing that they run may install anything outside their folder.
export HOME=$PWD/home
mkdir -p "$HOME" stubs
printf '#!/bin/sh\necho "apt-get must not run: use scripts/setup ci first" >&2\nexit 1\n' >stubs/apt-get
cp stubs/apt-get stubs/sudo
chmod +x stubs/*

# The program under test leaves the PATH, so that only an installed one can be found.
built=${PATH%%:*}/fntc
PATH=$HOME/.local/bin:$PWD/stubs:${PATH#*:}
version=$("$built" --version | cut -d' ' -f2)

quietly() {
    "$@" >"$HOME/log" 2>&1 || { cat "$HOME/log" && false; }
}

# Unpacks the release tarball as the folder $1.
unpack_tarball() {
    quietly make -f "$ROOT/Makefile" dist && mkdir -p "$1" &&
        tar -xzf "fntc-$version.tar.gz" -C "$1" --strip-components=1
}

# Runs, in the folder $1, the commands under the heading $2 of docs/install.md.
follow_install_page() {
    sed -n "/^## $2\$/,/^## /s/^\\$ //p" "$ROOT/docs/install.md" | grep . >"$HOME/commands" &&
        (cd "$1" && quietly bash -e "$HOME/commands")
}

# Writes the block of docs/ci.md whose first line names the file $1.
paste_recipe() {
    mkdir -p "$(dirname "$1")"
    sed -n "\\,^# $1\$,,/^\`\`\`/p" "$ROOT/docs/ci.md" | sed '$d' >"$1"
}

main_job() {
    cp -r "$TESTDATA/ember" . && "$1" convert ember/ember.def --to pge -o out 2>&1 | head -n 1
}
