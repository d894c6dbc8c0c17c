# shellcheck shell=bash
# Helpers for the tests of TrueType input.

# shellcheck source=tests/cli/format-support.sh
. "$ROOT"/tests/cli/format-support.sh
cp "$TESTDATA"/truetype/* .

# Prints the messages of a conversion to BMFont in the folder `out`, without notes and the summary.
convert() {
    rm -rf out
    fntc convert "$@" --to bmfont -o out -q 2>&1 | grep -v ': note: '
    return "${PIPESTATUS[0]}"
}

# The same, and then the kerning, like "AV-3". Characters beyond ASCII are spelt like <413>.
kerning() {
    convert "$@" && awk -F '[= ]' 'function spelt(code) { return sprintf(code < 128 ? "%c" : "<%X>", code) }
        $1 == "kerning" { printf "%s%s%s%+d", gap, spelt($3), spelt($5), $7; gap = " " }
        END { print gap ? "" : "no pairs" }' out/*.fnt
}

# Draws text, and prints the colours at places like 3,4 of the picture. Arguments: FONT TEXT PLACES OPTION...
colours() {
    fntc render "$1" "$2" -o picture.png "${@:4}" >/dev/null && py "$3" <<'PYTHON'
image = Image.open("picture.png").convert("RGBA")
print(*(bytes(image.getpixel(tuple(map(int, place.split(","))))).hex() for place in sys.argv[1].split()))
PYTHON
}

# Writes font $1 from the tables that the Python expression $2 gives.
make_font() {
    PYTHONPATH="$ROOT/scripts/testfonts" "$PYTHON" -S - "$1" "$2" <<'PYTHON'
import sys
import sfnt
from colour_fonts import *
from kerned_fonts import *
from shaped_fonts import *
open(sys.argv[1], "wb").write(sfnt.file(eval(sys.argv[2])))
PYTHON
}
