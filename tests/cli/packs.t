A folder, a ZIP and a path into a ZIP give the same results.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ zips() { "$PYTHON" -S "$ROOT"/tests/cli/support/zips.py "$@"; }
  $ ember pack/font; pge_fonts pack/pge/deep doubled; echo 'no font' > pack/readme.txt
  $ mugen_fonts pack/art raw24; sed 's|= raw24.sff|= ..\\Art\\raw24.sff|' pack/art/raw24.def > pack/font/far.def
  $ zips sound pack pack.zip; zips backslashes pack back.zip; zips absolute pack slash.zip
  $ every_command() {
  >   rm -rf out
  >   status fntc convert $1 --to bmfont -o out; cat out/*/*.* out/*/*/* | cksum
  >   status fntc info $1 --glyphs; status fntc lint $1; status fntc coverage $1 --text $1/readme.txt
  >   status fntc render $1/font/far.def AB; status fntc diff $1/font/far.def $1/pge
  >   status fntc convert $1/pge/deep/doubled.font.ini --merge $1/font/ember.def --to atlas -o out
  > }
  $ every_command pack > expected 2>&1; grep ^exit expected | xargs
  exit 0 exit 0 exit 0 exit 1 exit 0 exit 1 exit 0
  $ for zip in pack back slash; do every_command $zip.zip 2>&1 | sed "s/$zip.zip/pack/g" | diff expected -; done

Fonts keep their folders below the path that was named, and a place names the ZIP.

  $ fntc convert pack.zip --to mugen -o whole
  pack.zip/art/raw24.def -> whole/art/raw24.def: 6 glyphs, verified
  pack.zip/font/ember.def -> whole/font/ember.def: 94 glyphs, 4 banks, verified
  pack.zip/font/far.def:12:8: warning: the sprite file is called '../art/raw24.sff': only engines that try other letter cases find it on Linux [file-case]
     12 | File = ..\Art\raw24.sff
        |        ^~~~~~~~~~~~~~~~
    help: spell the name as the file does (lint --fix does)
  pack.zip/font/far.def -> whole/font/far.def: 6 glyphs, verified
  pack.zip/pge/deep/doubled.font.ini -> whole/pge/deep/doubled.def: 8 glyphs, verified
  To use them: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  4 converted, 0 unchanged, 0 failed
  $ fntc convert -q pack.zip/pge/ --to mugen -o part; tree part
  deep/doubled.def
  deep/doubled.sff
  $ fntc info pack.zip/font/nothing.def
  pack.zip/font/nothing.def: error: no such file or folder
  [2]
  $ fntc render pack.zip A
  pack.zip: error: one font is wanted, and there are 4 here
    help: name one, like pack.zip/art/raw24.def
  [2]

A flawed ZIP is an error, never a wrong font.

  $ ember one
  $ for flaw in understated overstated gigantic checksum encrypted method truncated climbing; do
  >   zips $flaw one $flaw.zip; status fntc convert -q $flaw.zip --to pge -o none 2>&1 | grep -E 'error|^exit' | sed 's/ \[.*//'
  > done
  understated.zip/ember.sff: error: cannot read this file: its size is not what the ZIP archive declares
  exit 1
  overstated.zip/ember.sff: error: cannot read this file: its size is not what the ZIP archive declares
  exit 1
  gigantic.zip/ember.sff: error: 2147496597 bytes in a file: more than the limit of 268435456
  exit 1
  checksum.zip/ember.sff: error: cannot read this file: the ZIP archive cannot be read (CRC error)
  exit 1
  encrypted.zip/ember.sff: error: cannot read this file: the ZIP archive cannot be read (No password provided)
  exit 1
  method.zip/ember.sff: error: cannot read this file: the ZIP archive packs it by a method that fntc lacks
  exit 1
  truncated.zip: error: the ZIP archive cannot be read (Not a zip archive)
  exit 1
  climbing.zip: error: no font was found here
  exit 2
  $ test -e none
  [1]

Nothing outside a folder or ZIP is read: not through `..`, an absolute name or a link.

  $ ember top/outside; mkdir top/in
  $ refer() { sed "s|= ember.sff|= $2|" top/outside/ember.def > top/in/$1.def; }
  $ refer up ../outside/ember.sff; refer absolute "$PWD/top/outside/ember.sff"
  $ refer file-link link.sff; ln -s ../outside/ember.sff top/in/link.sff
  $ refer folder-link door/ember.sff; ln -s ../outside top/in/door
  $ ln -s ../outside/ember.def top/in/itself.def; ln -s . top/in/loop; mkfifo top/in/pipe.def
  $ fntc convert top/in --to pge -o none 2>&1 | grep -vE '^ ' | sed "s|$PWD|PWD|"
  top/in/door: note: this link leads out of the pack or nowhere, and was not searched [passed-over]
  top/in/link.sff: note: this link leads out of the pack or nowhere, and was not searched [passed-over]
  top/in/absolute.def:12:8: error: the sprite file 'PWD/top/outside/ember.sff' lies outside the pack, and was not read [missing-file]
  top/in/file-link.def:12:8: error: the sprite file 'link.sff' lies outside the pack, and was not read [missing-file]
  top/in/folder-link.def:12:8: error: the sprite file 'door/ember.sff' lies outside the pack, and was not read [missing-file]
  top/in/itself.def: error: cannot read this file: it lies outside the folder that may be read; --root widens that [missing-file]
  top/in/up.def:12:8: error: the sprite file '../outside/ember.sff' lies outside the pack, and was not read [missing-file]
  0 converted, 0 unchanged, 5 failed, 2 files passed over
  $ mkdir zipped; cp top/in/{up,absolute}.def zipped; zips sound zipped top/in.zip
  $ fntc convert top/in.zip --to pge -o none 2>&1 | grep -vE '^ ' | sed "s|$PWD|PWD|"
  top/in.zip/absolute.def:12:8: error: the sprite file 'PWD/top/outside/ember.sff' lies outside the pack, and was not read [missing-file]
  top/in.zip/up.def:12:8: error: the sprite file '../outside/ember.sff' lies outside the pack, and was not read [missing-file]
  0 converted, 0 unchanged, 2 failed
  $ test -e none
  [1]

The message does not tell whether the file outside exists.

  $ mkdir top/probe; cp top/in/up.def top/probe
  $ fntc info top/probe 2> there; mv top/outside top/moved
  $ fntc info top/probe 2>&1 | diff there -; mv top/moved top/outside

--root widens that, and a font that is named alone is not confined.

  $ rm top/in/itself.def
  $ fntc convert top/in top/in.zip --root top --to mugen -o wide
  top/in/absolute.def -> wide/absolute.def: 94 glyphs, 4 banks, verified
  top/in/door/ember.def -> wide/door/ember.def: 94 glyphs, 4 banks, verified
  top/in/file-link.def -> wide/file-link.def: 94 glyphs, 4 banks, verified
  top/in/folder-link.def -> wide/folder-link.def: 94 glyphs, 4 banks, verified
  top/in/up.def -> wide/up.def: 94 glyphs, 4 banks, verified
  top/in.zip/absolute.def -> wide/absolute-def.def: 94 glyphs, 4 banks, verified
  top/in.zip/up.def -> wide/up-def.def: 94 glyphs, 4 banks, verified
  To use them: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  7 converted, 0 unchanged, 0 failed
  $ fntc convert -q top/in/up.def --to mugen -o alone
  $ fntc info top/in --root pack
  top/in: error: this lies outside --root
  [2]

A Windows font is named and refused.

  $ mkdir windows; { printf '\0\3\0\1\0\0Copyright'; head -c 241 /dev/zero; } > windows/system.fnt
  $ fntc convert windows/system.fnt --to pge -o none
  windows/system.fnt: error: this is a Windows font or program, which no game engine here loads [not-a-font]
    help: convert it to BDF or TrueType with a font editor, and give that to fntc
  [1]
  $ fntc info windows
  windows/system.fnt: error: this is a Windows font or program, which no game engine here loads [not-a-font]
    help: convert it to BDF or TrueType with a font editor, and give that to fntc
  [1]

A search passes over hidden folders, what macOS adds, TrueType files and the output folder.

  $ ember nest; ember nest/.git; ember nest/__MACOSX; cp nest/ember.def nest/._ember.def
  $ cp "$TESTDATA"/truetype/ember.ttf nest
  $ for run in 1 2; do fntc convert nest --to mugen -o nest/out; done
  nest/ember.def -> nest/out/ember.def: 94 glyphs, 4 banks, verified
  To use it: copy the files into the game's font/ folder, and name the font in the fontN line under [Files] of system.def or fight.def whose text it is to draw
  1 converted, 0 unchanged, 0 failed, 1 file passed over
  nest/ember.def -> nest/out/ember.def: 94 glyphs, 4 banks, verified, unchanged
  0 converted, 1 unchanged, 0 failed, 1 file passed over
  $ mkdir empty; fntc convert empty --to pge -o none
  empty: error: no font was found here
  [2]

A name may leave a folder and come back. A folder outside is not even listed, so one that forbids
that is no obstacle.

  $ mkdir -p shut/in && cp "$TESTDATA"/ember/ember.sff shut/in
  $ sed 's|ember.sff|../in/ember.sff|' "$TESTDATA"/ember/ember.def > shut/in/back.def; chmod 111 shut
  $ unprivileged fntc lint shut/in; chmod 755 shut
  1 font: no problems

A font that looks heavy is started first. That changes neither the files nor the order of the report.

  $ mkdir heavy; for name in a b c d; do cp "$TESTDATA"/ember/ember.def heavy/$name.def; done
  $ cp "$TESTDATA"/ember/ember.sff heavy; head -c 300000 /dev/zero > heavy/d.dat
  $ fntc convert heavy --to pge -o in-turn -j 1 -q; fntc convert heavy --to pge -o at-once -j 2 2>&1 | grep -o '^heavy/.*def'
  heavy/a.def
  heavy/b.def
  heavy/c.def
  heavy/d.def
  $ diff -r in-turn at-once

Tall glyphs share a place if they are alike, and not if a single pixel differs.

  $ "$PYTHON" - <<EOF
  > from PIL import Image
  > image = Image.new("RGBA", (8, 65))
  > image.paste("white", (0, 0, 8, 64))
  > for x in 2, 4:
  >     image.putpixel((x, 1), (255, 0, 0, 255))
  > image.save("tall.png")
  > EOF
  $ fntc import tall.png --cell 2x65 --chars ABCD --to bmfont -o tall -q
  $ awk '/^char id=6/ { place = $3 $4; if (!(place in first)) first[place] = $2; print $2, first[place] }' tall/tall.fnt
  id=65 id=65
  id=66 id=66
  id=67 id=66
  id=68 id=65
