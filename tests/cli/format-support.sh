# shellcheck shell=bash
# Helpers for the tests of the readers and writers.

# Prints "code advance x y width height crc32" for each glyph. Arguments: those of `fntc info`.
glyphs() {
    fntc info --glyphs "$@" 2>/dev/null |
        awk '$1 ~ /^U\+[0-9A-F]+$/ { print $1, $(NF-5), $(NF-4), $(NF-3), $(NF-2), $(NF-1), $NF }' |
        grep . || echo "no glyph could be read with $*" # so that two failures never compare equal
}

# Prints "banks, line advance, space advance".
metrics() {
    fntc info "$@" 2>/dev/null | awk '/^  (banks|line advance|space advance) / { all = all gap $NF; gap = " " }
        END { print all }'
}

# Prints the rows of `glyphs` for bank $1, from values that were computed without fntc.
art() {
    # shellcheck disable=SC2046,SC2183
    printf '%s U+%04X %s %s %s %s %s %08x\n' $(tail -n +2 "${ART:-$TESTDATA/ember/glyphs.tsv}") | sed -n "s/^$1 //p"
}

# Counts the glyphs that equal bank $1 of the art, and those that do not. Further arguments: as for `glyphs`.
exact() {
    glyphs "${@:2}" | awk 'NR == FNR { known[$0]; next } $0 in known { same++; next } { other++ }
        END { print same + 0 " exact" (other ? ", " other " other" : "") }' <(art "$1") -
}

# Runs a command of fntc that must write nothing: shows its errors and exit status, and any file left.
refused() {
    fntc "$@" -o refused 2>&1 | grep -E 'error|help:'
    echo "exit ${PIPESTATUS[0]}"
    [ ! -e refused ] || find refused -type f
    rm -rf refused
}

# Overwrites bytes of file $1 at offset $2 with $3, which may hold \xNN.
poke() {
    printf %b "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc 2>/dev/null
}

# Runs Python from standard input, with PIL's Image and the encoders of scripts/testfonts at hand.
py() {
    PYTHONPATH="$ROOT/scripts/testfonts:$ROOT/tests/cli" "$PYTHON" -c 'import sys; from PIL import Image; exec(sys.stdin.read())' "$@"
}
