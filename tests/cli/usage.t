The command line follows GNU conventions, and a slip gets a hint and status 2.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember
  $ fntc --version
  fntc 0.3.0
  $ fntc --help > help; fntc -h | cmp - help; fntc help | cmp - help
  $ fntc 2>&1 >/dev/null | head -1; fntc 2>/dev/null
  Usage: fntc COMMAND [OPTION]... [ARGUMENT]...
  [2]

Every command is listed, and has help with examples that fits 80 columns.

  $ for command in convert lint explain info render diff coverage import build completions; do
  >   grep -q "^  $command " help || echo "$command is not listed"
  >   fntc $command --help > own && fntc $command -h | cmp - own && fntc help $command | cmp - own
  >   sed -n '/^Examples/,$p' own | grep -q "fntc $command" || echo "$command has no example"
  >   sed '1d; /^Examples/,$d' own | awk 'length > 80'; head -1 own
  > done
  Usage: fntc convert INPUT... --to FORMAT -o DIR
  Usage: fntc lint INPUT...
  Usage: fntc explain [RULE]
  Usage: fntc info INPUT...
  Usage: fntc render FONT [TEXT] [-o FILE.png]
  Usage: fntc diff FONT FONT
  Usage: fntc coverage INPUT... [--text PATH]
  Usage: fntc import SOURCE --chars TEXT --to FORMAT -o DIR
  Usage: fntc build [fntc.ini]
  Usage: fntc completions bash|zsh|fish|powershell

Options stand anywhere and in any spelling; after `--` everything is an operand.

  $ fntc convert -q ember.def --to pge -o a
  $ fntc convert --to=pge --output=b --quiet --jobs=2 ember.def
  $ fntc -q convert -oc -j2 --to pge ember.def
  $ fntc convert -qj 1 --to pge -o d -- ember.def
  $ for other in b c d; do diff -r a $other; done
  $ cp ember.def ./--help; fntc render -o x.png -- --help -1
  16x15

Slips.

  $ while read -r call; do eval "status fntc $call"; done <<'END'
  > covnert ember.def
  > convert ember.def --to pge --ouptut x
  > convert ember.def --to bmfnt -o x
  > convert ember.def --to pge
  > convert ember.def -o x
  > convert --to pge -o x
  > convert ember.def --to pge -o
  > convert ember.def --to pge -o x --force=yes
  > convert ember.def --to pge -o x --fix
  > convert ember.def --to pge -o x --scale 0.05
  > convert ember.def --to pge -o x --scale 4294967298
  > convert ember.def --to pge -o x --bank -1
  > convert ember.def --to pge -o x --chars abc
  > convert ember.def --to pge -o x --chars 90-65
  > convert ember.def --to pge -o x --engine mugen --engine ikemen
  > convert nothing.def --to pge -o x
  > info ember.def -Z
  > info ember.def -j0
  > info ember.def --color=allways
  > info ember.def --format sarif
  > info ember.sff
  > diff ember.def
  > render ember.def two words
  > coverage ember.def
  > END
  fntc: error: unknown command 'covnert'
    help: did you mean 'convert'?
  exit 2
  fntc: error: unknown option '--ouptut'
    help: did you mean '--output'?
  exit 2
  fntc: error: --to is 'bmfnt', but takes one of: pge bmfont bmfont-binary bmfont-xml bmfont-json atlas mugen mugen-fnt mugen-def1 mugen-loose textplus ttf woff2 bdf
    help: did you mean 'bmfont'?
  exit 2
  fntc: error: --output is missing
    help: add --output DIR
  exit 2
  fntc: error: --to is missing
    help: add --to FORMAT, one of: pge bmfont bmfont-binary bmfont-xml bmfont-json atlas mugen mugen-fnt mugen-def1 mugen-loose textplus ttf woff2 bdf
  exit 2
  fntc: error: too few arguments
    help: usage: fntc convert INPUT... --to FORMAT -o DIR
  exit 2
  fntc: error: --output needs a value
  exit 2
  fntc: error: --force takes no value
  exit 2
  fntc: error: unknown option '--fix' here
    help: --help lists the options
  exit 2
  fntc: error: --scale is '0.05', but takes a number from 0.1 to 64, like 2 or 1.5
  exit 2
  fntc: error: --scale is '4294967298', but takes a number from 0.1 to 64, like 2 or 1.5
  exit 2
  fntc: error: --bank is '-1', but takes a whole number from 0 to 65535
  exit 2
  fntc: error: 'abc' is no character code, range or set
    help: write codes like 32-126,0xA0-0xFF,U+20AC, or a set (ascii, latin, cyrillic, greek, vietnamese, kana); --chars-from takes the characters themselves from a file
  exit 2
  fntc: error: '90-65' is no character code, range or set
    help: write codes like 32-126,0xA0-0xFF,U+20AC, or a set (ascii, latin, cyrillic, greek, vietnamese, kana); --chars-from takes the characters themselves from a file
  exit 2
  fntc: error: two engines are named for one format
    help: name neither to suit both
  exit 2
  nothing.def: error: no such file or folder
  exit 2
  fntc: error: unknown option '-Z'
    help: long options have two dashes; put -- before an argument that starts with one
  exit 2
  fntc: error: --jobs is '0', but takes a whole number from 1 to 1024
  exit 2
  fntc: error: --color is 'allways', but takes one of: auto always never
    help: did you mean 'always'?
  exit 2
  fntc: error: --format is 'sarif', but takes one of: text json
  exit 2
  ember.sff: error: this is not a font file [not-a-font]
    help: it holds a MUGEN font's sprites: name the .def that refers to it; to make a font from some of them, see: fntc import --help
  exit 1
  fntc: error: too few arguments
    help: usage: fntc diff FONT FONT
  exit 2
  fntc: error: too many arguments
    help: usage: fntc render FONT [TEXT] [-o FILE.png]
  exit 2
  fntc: error: --text is missing
    help: add --text PATH
  exit 2
  $ fntc convert ember.def --to pge -o '' 2>/dev/null
  [2]
  $ test -e x
  [1]

Results go to standard output; summaries and diagnostics go to standard error, and -q drops the summaries.

  $ fntc convert ember.def --to pge -o e 2>/dev/null
  $ fntc info ember.def >/dev/null
  $ fntc convert -q ember.def --to pge --bank 9 -o e >/dev/null
  ember.def: error: there is no bank 9: the font has 4 [cannot-convert]
    help: banks count from 0
  [1]

Colour appears on a terminal or on request.

  $ coloured() { grep -q $'\e\\[[0-9;]*m' && echo colour || echo plain; }
  $ fntc info nothing 2>&1 | coloured
  plain
  $ fntc info nothing --color=always 2>&1 | coloured
  colour
  $ NO_COLOR=1 fntc info nothing --color=always 2>&1 | coloured
  colour
  $ fntc info ember.def --color=always --format json | coloured
  plain
  $ on_terminal 'fntc info nothing' | coloured
  colour
  $ NO_COLOR= on_terminal 'fntc info nothing' | coloured
  colour
  $ NO_COLOR=1 on_terminal 'fntc info nothing' | coloured
  plain
  $ TERMINAL=dumb on_terminal 'fntc info nothing' | coloured
  plain
  $ on_terminal 'fntc info nothing --color=never' | coloured
  plain
  $ on_terminal 'fntc info nothing 2>log'; coloured < log
  plain
