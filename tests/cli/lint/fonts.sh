# shellcheck shell=bash
# Small healthy fonts with one part left open. Each maker takes that part as text with printf's
# escapes, and leaves the font in the current folder. pictures.py describes the images.

mkdir fonts && cd fonts && PYTHONPATH=$ROOT/scripts/testfonts "$PYTHON" "$ROOT/tests/cli/lint/pictures.py" .

GRID='texture = "t.png"\nwidth = 2\nheight = 2'
METRICS='Size = 4,6\nColors = 16'
BM_INFO='info face="F" size=8 unicode=1 padding=0,0,0,0 spacing=1,1'
BM_COMMON='common lineHeight=8 base=7 scaleW=16 scaleH=16 pages=1'
BM_CHARS='chars count=2\nchar id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0'
BM_CHARS+='\nchar id=65 x=2 y=1 width=4 height=6 xoffset=0 yoffset=0 xadvance=5 page=0'

remove_fonts() { rm -f ./*.ini ./*.def ./*.fnt ./*.xml; }

# PGE: f.font.ini and m.ini.
profile() {
    printf '%b\n' "$1" > f.font.ini
    printf '%b\n' "[font-map]\n$GRID\n[entries]\n0-0 = \"A\"" > m.ini
}
setting() { profile "[font]\nname = \"f\"\ntables = 1\n$1\n[tables]\ntable1 = \"m.ini\""; }
tables() { profile "[font]\nname = \"f\"\n$1"; }
map() { setting ''; printf '%b\n' "$1" > m.ini; }
grid() { map "[font-map]\n$1\n[entries]\n0-0 = \"A\""; }
texture() { grid "texture = $1\nwidth = 2\nheight = 2"; }
entries() { map "[font-map]\n$GRID\n[entries]\n$1"; }
second_map() {
    tables 'tables = 2\n[tables]\ntable1 = "m.ini"\ntable2 = "n.ini"'
    printf '%b\n' "[font-map]\n$1" > n.ini
}

# MUGEN: f.def or f.fnt.
def() { printf '%b\n' "$1" > f.def; }
def2() { def "[Def]\nSize = 4,6\n$1\n[FNT v2]"; }
sprites() { def2 "File = $1"; }
le32() {
    local n
    for n; do
        printf -v n '\\x%02x' $((n & 255)) $((n >> 8 & 255)) $((n >> 16)) 0
        printf %b "$n"
    done
}
fnt() {
    local image text
    image=$(wc -c < s.pcx)
    text=$(printf '%b\n' "$1" | wc -c)
    {
        printf 'ElecbyteFnt\0\0\1\0\0'
        le32 64 "$image" $((64 + image)) "$text" 0 0 0 0 0 0 0 0
        cat s.pcx
        printf '%b\n' "$1"
    } > f.fnt
}
fnt_def() { fnt "[Def]\n$1\n[Map]\nA"; }
fnt_map() { fnt "[Def]\n$METRICS\n[Map]\n$1"; }
fixed_map() { fnt "[Def]\nType = Fixed\n$METRICS\n[Map]\n$1"; }

# BMFont: f.fnt.
bmfont() { printf '%b\n' "$1" > f.fnt; }
bm_head() { bmfont "$1\npage id=0 file=\"t.png\"\n$BM_CHARS"; }
bm_page() { bmfont "$BM_INFO\n$BM_COMMON\npage id=0 file=\"$1\"\n$BM_CHARS"; }
bm_chars() { bmfont "$BM_INFO\n$BM_COMMON\npage id=0 file=\"t.png\"\n$1"; }

# show MAKER TEXT [OPTION...]: a line for each finding.
show() {
    remove_fonts && "$1" "$2" || return
    fntc lint . --notes "${@:3}" 2> /dev/null | grep -a '\[[a-z0-9-]*\]$' | grep -av '^ '
    return 0
}

# rule RULE MAKER FAILING PASSING [OPTION...]: the whole report for the failing font, which must
# hold the rule. The passing font must have no finding at all.
rule() {
    remove_fonts && "$2" "$3"
    local report
    report=$(fntc lint . --notes "${@:5}" 2> /dev/null)
    grep -a . <<< "$report"
    [[ $report == *"[$1]"* ]] || echo "NOT REPORTED: $1"
    remove_fonts && "$2" "$4"
    report=$(fntc lint . --notes "${@:5}" 2>&1)
    [[ $report == *': no problems' || $report == *': no problems;'* ]] || echo "THE PASSING FONT FAILS: $report"
}

# drawn MAKER TEXT [OPTION...]: the font's advances, then for each glyph its character, advance and
# ink box as x,y WxH.
drawn() {
    remove_fonts && "$1" "$2"
    fntc info --glyphs f.* "${@:3}" 2> /dev/null | awk '
        /^  (banks|line advance|space advance)/ { printf "%s %s; ", $1, $NF }
        /^  U\+/ { printf "%s %s %s,%s %sx%s; ", NF == 8 ? $2 : $1, $(NF-5), $(NF-4), $(NF-3), $(NF-2), $(NF-1) }
        END { print "" }' | sed 's/; $//'
}
