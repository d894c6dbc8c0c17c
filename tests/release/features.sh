#!/bin/bash
# Sourced by the tests of both release programs. It uses each library, in the current folder.
use_every_library() {
    cp "$TESTDATA"/ember/ember.{def,sff} "$TESTDATA"/truetype/{ember.ttf,few.pcf} .
    cp "$TESTDATA"/bmfont/{kerned-xml.xml,kerned-json.json,kerned.png,tga.fnt,tga.tga} .
    woff2_compress ember.ttf >/dev/null 2>&1
    gzip few.pcf
    zip -q deflate.zip ember.{def,sff}
    zip -q -Z bzip2 bzip2.zip ember.{def,sff}
    # A name in Shift-JIS, as Japanese Windows writes it.
    cp ember.def "$(printf '\x91\xbe.def')"
    LC_ALL=C zip -q -m japanese.zip "$(printf '\x91\xbe.def')"
    zip -q japanese.zip ember.sff
    printf '[font]\ninput = ember.def\nto = pge\noutput = built\n' >fntc.ini

    for font in deflate.zip bzip2.zip kerned-xml.xml kerned-json.json tga.fnt few.pcf.gz 'ember.woff2 --size 12'; do
        # shellcheck disable=SC2086 # One font comes with an option.
        "$@" convert -j 4 $font --to bmfont -o "from/${font%% *}" 2>&1 | grep -q verified || echo "$font fails"
    done
    "$@" convert -q japanese.zip --encoding shift_jis --to pge -o from && test -e from/太.font.ini &&
        "$@" build -q && test -e built/*.font.ini
}
