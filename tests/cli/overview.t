A path in place of a command is described and linted, with the next commands to type.

  $ cp "$TESTDATA"/ember/ember.{def,sff} .
  $ fntc ember.def 2>&1
  ember.def
    format         mugen
    name           Ember
    author         The fntc project
    glyphs         94
    banks          4
    size           14
    line advance   15
    space advance  5
    baseline       11 (measured)
    ink            13x14 at 0,0
    blocks         Basic Latin (94)
    ranges         U+0021-U+007E
  
  1 font: no problems
  
  Next, to see every glyph on a web page:
    fntc specimen ember.def -o fonts.html
  To convert for TheXTech ('fntc convert --help' lists all formats):
    fntc convert ember.def --to pge -o converted

One font among many gets a line. The status and the options are those of lint, and each finding is printed once.

  $ mkdir "Bob's pack" && cp ember.* "Bob's pack" && cp "$TESTDATA"/bmfont/kerned.{fnt,png} "Bob's pack"
  $ sed 's/ember.sff/absent.sff/' ember.def > "Bob's pack/broken.def"
  $ fntc "Bob's pack" 2>&1
  Bob's pack/ember.def: mugen, 94 glyphs, line advance 15
  Bob's pack/kerned.fnt: bmfont, 6 glyphs, line advance 15
  
  Bob's pack/broken.def:12:8: error: the sprite file 'absent.sff' is not there, so the engine cannot draw its glyphs [missing-file]
     12 | File = absent.sff
        |        ^~~~~~~~~~
    help: ship the file, or correct its name
  
  3 fonts: 1 error, 0 warnings
  
  Next, to see every glyph on a web page:
    fntc specimen "Bob's pack" -o fonts.html
  To convert for TheXTech ('fntc convert --help' lists all formats):
    fntc convert "Bob's pack" --to pge -o converted
  [1]
  $ fntc "Bob's pack" --format json 2>/dev/null | cmp - <(fntc lint "Bob's pack" --format json 2>/dev/null)
  $ fntc -q "Bob's pack" --exclude 'kerned*' --exclude 'broken*' | head -1
  Bob's pack/ember.def

The commands that it suggests work, for any name, and for outlines and PGE fonts too.

  $ follow() { rm -rf converted fonts.html; fntc -- "$@" 2>&1 | grep '^  fntc ' | tee typed; sh -e typed >/dev/null 2>&1; }
  $ rm "Bob's pack/broken.def"; follow "Bob's pack"
    fntc specimen "Bob's pack" -o fonts.html
    fntc convert "Bob's pack" --to pge -o converted
  $ mv converted ./-pge; follow -pge/ember.font.ini
    fntc specimen ./-pge/ember.font.ini -o fonts.html
    fntc convert ./-pge/ember.font.ini --to mugen -o converted
  $ cp "$TESTDATA"/truetype/ember.ttf .; follow ember.ttf
    fntc specimen ember.ttf --size 16 -o fonts.html
    fntc convert ember.ttf --size 16 --to pge -o converted
  $ "$PYTHON" -m zipfile -c pack.zip ember.*; follow pack.zip/ember.def ember.def
    fntc specimen pack.zip/ember.def ember.def -o fonts.html
    fntc convert pack.zip/ember.def ember.def --to pge -o converted

A command's name wins over a folder's, a slip is still taken for a command, and a missing path is named.

  $ mkdir info; fntc info 2>&1 | head -1
  fntc: error: too few arguments
  $ fntc inof
  fntc: error: unknown command 'inof'
    help: did you mean 'info'?
  [2]
  $ fntc absent.def
  absent.def: error: no such file or folder
  [2]
  $ fntc ember.def --to pge
  fntc: error: unknown option '--to' here
    help: --help lists the options
  [2]
