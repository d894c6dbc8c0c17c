# shellcheck shell=bash
# Small games made of the Ember font, which has ASCII and four banks. Texts take printf's escapes.

# put FILE TEXT
put() {
    mkdir -p "$(dirname "$1")" && printf '%b\n' "$2" > "$1"
}

# A M.U.G.E.N game in g/ whose motif lists Ember as font1, and goes on with TEXT from line 3.
motif() {
    rm -rf g
    ember g/font
    put g/data/mugen.cfg '[Options]\nmotif = data/system.def'
    put g/data/system.def "[Files]\nfont1 = ember.def\n$1"
}

# fighter NAME DEF CNS: adds one to the roster of g/.
fighter() {
    [ -e g/data/select.def ] || put g/data/select.def '[Characters]'
    echo "$1, random" >> g/data/select.def
    put "g/chars/$1/$1.def" "[Files]\ncns = $1.cns\n$2"
    put "g/chars/$1/$1.cns" "[Data]\nlife = 1000\n$3"
}

# TheXTech's assets in g/ with the font "ember", and TEXT as its overrides.ini.
assets() {
    rm -rf g
    ember source
    fntc convert -q source/ember.def --spacing 1 --to pge -o g/fonts
    put g/gameinfo.ini '[game]'
    put g/fonts/overrides.ini "$1"
}

# Lints g/, or what is named, and prints a line for each finding.
found() {
    fntc lint "${@:-g}" --notes --details 2> /dev/null | grep -a '^[^ ].*\[[a-z0-9-]*\]$'
    local status=${PIPESTATUS[0]}
    [ "$status" -le 1 ] || echo "exit $status"
}
