The project file is read as it looks, or refused with the place and the cause.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ mugen_fonts art raw24
  $ job='[a]\ninput = art\\raw24.def\nto = atlas\noutput = out\n'
  $ name_of() { fntc build -q --force && fntc info out | grep -i -m1 name; rm -rf out; }

Notepad's byte order mark, CRLF and missing last line end are read. Its other encodings are refused.

  $ printf "\xef\xbb\xbf${job//\\n/\\r\\n}name = Größe" > fntc.ini; name_of
    name           Gr\xc3\xb6\xc3\x9fe (esc)
  $ printf "${job}name = Größe" | iconv -f utf-8 -t utf-16 > fntc.ini; status fntc build 2>&1 | grep -oE 'is UTF-16|^exit.*'
  is UTF-16
  exit 2
  $ printf "${job}name = Gr\xf6\xdfe" > fntc.ini; fntc build 2>/dev/null
  [2]

What general INI parsers misread.

  $ while IFS= read -r line; do printf "$job%s\nscale = 1\n" "$line" > fntc.ini; name_of; done <<'END'
  > name = a#1;2
  > name = a ; comment
  > name = "a ; b" # comment
  > name = 'say "hi"'
  > name = ends in \
  > name = 100%41
  > name = a, b = c: d
  >   NAME=Tight
  > name = "\"44"
  > name = #1
  > END
    name           a#1;2
    name           a
    name           a ; b
    name           say "hi"
    name           ends in \
    name           100%41
    name           a, b = c: d
    name           Tight
  fntc.ini:5:8: error: quotes must enclose the whole value, and have no escapes
      5 | name = "\"44"
        |        ^~~~~~
    help: write a list without quotes, and a value that holds " in single quotes
  fntc.ini:5:1: error: 'name' has no value
      5 | name = #1
        | ^~~~
    help: a value that starts with # or ; needs quotes
  $ printf "${job/]/:b] ; comment}; ends in \\\\\nname = Kept\n" > fntc.ini; name_of
    name           Kept

A line may be long, and no temporary folder is needed.

  $ printf "${job}name = %01100d" 7 > fntc.ini; TMPDIR=/nowhere name_of | tr -s 0
    name           07

Slips.

  $ try() { printf "$1" > fntc.ini; status fntc build 2>&1 | grep -vE '^ *([0-9]+ )?\|'; }
  $ try "${job}scael = 2"
  fntc.ini:5:1: error: unknown key 'scael'
    help: did you mean 'scale'?
  exit 2
  $ try "${job/input/inptu}"
  fntc.ini:2:1: error: unknown key 'inptu'
    help: did you mean 'input'?
  fntc.ini:1:2: error: input is missing
    help: add input = a font, a folder or a ZIP
  exit 2
  $ try "${job}--scale = 2"
  fntc.ini:5:1: error: unknown key '--scale'
    help: did you mean 'scale'?
  exit 2
  $ try "${job}max_size = 64"
  fntc.ini:5:1: error: unknown key 'max_size'
    help: did you mean 'max-size'?
  exit 2
  $ try "${job}scale = two"
  fntc.ini:5:9: error: scale is 'two', but takes a number from 0.1 to 64, like 2 or 1.5
  exit 2
  $ try "${job}pow2 = maybe"
  fntc.ini:5:8: error: pow2 takes true or false, not 'maybe'
  exit 2
  $ try "${job}pow2"
  fntc.ini:5:1: error: this line is no comment, [section] or 'key = value'
    help: start a comment with ';'; a value cannot go on over several lines
  exit 2
  $ try "${job}to = pge"
  fntc.ini:5:1: error: 'to' is given twice
  fntc.ini:3:1: note: the first time
    help: for several values, write one list with commas
  exit 2
  $ try "$job${job/a/A}"
  fntc.ini:5:2: error: 'A' is given twice
  fntc.ini:1:2: note: the first time
    help: give each job its own name
  exit 2
  $ try "${job}format = json"
  fntc.ini:5:1: error: 'format' does not belong in a project
    help: give it on the command line
  exit 2
  $ try "${job}[lint]\nignore = duplicate-kye"
  fntc.ini:6:10: error: there is no rule 'duplicate-kye'
    help: did you mean 'duplicate-key'?
  exit 2
  $ try "${job}[lint]\nfix = true"
  fntc.ini:6:1: error: 'fix' does not belong in a project
    help: give it on the command line
  exit 2
  $ try "${job}[lnit]\nignore = duplicate-key" | tail -1
  exit 2
  $ try "to = pge\n$job"
  fntc.ini:1:1: error: this key stands before any section
    help: put it under a [job]
  exit 2
  $ try "${job/]/}"
  fntc.ini:1:1: error: this is no section header
    help: write it like [name]
  exit 2
  $ try "${job/atlas/pgee}"
  fntc.ini:3:6: error: to is 'pgee', but takes one of: pge bmfont bmfont-binary bmfont-xml bmfont-json atlas mugen mugen-fnt mugen-def1 mugen-loose textplus ttf woff2 bdf
    help: did you mean 'pge'?
  exit 2
  $ try "${job/raw24/nothing}"
  art/nothing.def: error: no such file or folder
  exit 2
  $ try "${job}name = a\0b" | tail -1
  exit 2
  $ try "${job}$(seq -f 'key%g = 1' 10000)"
  fntc.ini:10001:1: error: 10001 keys in a project: more than the limit of 10000 [limit-exceeded]
    help: look for a wrong number in the font or the options, or split the font
  exit 2
  $ try '; nothing'
  fntc.ini: error: this project has no job
    help: for an example: fntc build --help
  exit 2
  $ rm fntc.ini; fntc build
  fntc.ini: error: there is no such project file
    help: for an example: fntc build --help
  [2]
  $ test -e out
  [1]
