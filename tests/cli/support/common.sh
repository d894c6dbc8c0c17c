# shellcheck shell=bash
# Shell functions that the command-line tests share.

# Copies the Ember DEF and SFF into a folder (default: this one).
ember() {
    mkdir -p "${1:-.}" && cp "$TESTDATA"/ember/ember.{def,sff} "${1:-.}" &&
        chmod u+w "${1:-.}"/ember.{def,sff}
}

# Copies the named fonts of testdata/mugen, with their sprites, into a folder.
mugen_fonts() {
    local folder=$1 name
    shift
    mkdir -p "$folder"
    for name; do
        cp "$TESTDATA/mugen/$name".* "$folder" && chmod u+w "$folder/$name".*
    done
}

# Copies the named fonts of testdata/pge into a folder.
pge_fonts() {
    local folder=$1 name
    shift
    mkdir -p "$folder"
    for name; do
        cp "$TESTDATA/pge/$name"* "$folder" && chmod u+w "$folder/$name"*
    done
}

# Prints a BMFont whose glyphs are cut from `dots.png`, which it also writes: an opaque red, an
# opaque green and a half-transparent blue pixel. Each argument is a further line.
dots_font() {
    [ -e dots.png ] || "$PYTHON" -c 'from PIL import Image
Image.frombytes("RGBA", (3, 1), bytes.fromhex("ff0000ff 00ff00ff 0000ff80")).save("dots.png")'
    printf '%s\n' 'info face="Dots" size=2' 'common lineHeight=2 base=2 scaleW=3 scaleH=1 pages=1' \
        'page id=0 file="dots.png"' "$@"
}

# Prints a line for dots_font: CODE COLUMN ADVANCE [XOFFSET [YOFFSET]].
dot() {
    echo "char id=$1 x=$2 y=0 width=1 height=1 xoffset=${4:-0} yoffset=${5:-0} xadvance=$3 page=0 chnl=15"
}

# Lists all that is under a folder, hidden files too, but not folders that hold something.
tree() {
    (cd "$1" && find . -mindepth 1 \( ! -type d -o -empty \) | cut -c3- | sort)
}

# Prints what changes when a file under the folders is rewritten, even with the same bytes.
stamps() {
    find "$@" -type f -printf '%p %i %T@ %s\n' | sort
}

# Prints a Python expression over the JSON on standard input, which is called `j`.
json() {
    "$PYTHON" -S -c 'import json, sys; j = json.loads(sys.stdin.buffer.read().decode()); print(eval(sys.argv[1]))' "$1"
}

# Runs a command, and prints its exit status even when that is 0.
status() {
    "$@"
    echo "exit $?"
}

# Runs a command for which file permissions count, even when the tests run as root.
unprivileged() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --bounding-set=-dac_override,-dac_read_search --inh-caps=-all "$@"
    else
        "$@"
    fi
}

# Runs a shell command on a terminal of 80 columns, and prints what that terminal receives.
on_terminal() {
    TERM=${TERMINAL:-xterm} script -qec "stty cols 80 -onlcr; $1" /dev/null </dev/null
}
