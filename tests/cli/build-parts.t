A build knows a file by what it is and the part that it plays.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ job() { printf '[%s]\ninput = %s\nto = %s\noutput = %s\n' "$1" "$2" "$3" "$4"; shift 4; printf '%s\n' "$@"; }
  $ counts() { fntc build "$@" 2>&1 | grep -v '^ \| -> '; }

A text's name says how it is read, and its place which option it serves.

  $ ember texts; cd texts; mkdir keep make; echo '{"k": "\u0042"}' > keep/a.txt; echo A > make/z.txt
  $ job j ember.def bmfont out 'chars-from = keep' > fntc.ini; fntc build 2>&1 | grep -o '[0-9]* glyphs*'
  10 glyphs
  $ mv keep/a.{txt,json}; fntc build 2>&1 | grep -o '[0-9]* glyphs*'
  1 glyph
  $ echo C > keep/b.txt; job j ember.def bmfont out 'chars-from = keep' 'fill-from = make' > fntc.ini; fntc build -q 2>/dev/null
  $ mv keep/b.txt make; fntc build -q 2>/dev/null; fntc build -q --check 2>/dev/null

An output among the texts is no text.

  $ job j ember.def bmfont-json keep/fonts 'chars-from = keep' > fntc.ini; rm -r out; counts; counts
  1 converted, 0 unchanged, 0 failed
  0 converted, 1 unchanged, 0 failed

An old output that is now an input is built, and is no longer an output.

  $ ember ../adopted; cd ../adopted; job j ember.def pge work > fntc.ini; fntc build -q
  $ mugen_fonts work v1; job j work bmfont out > fntc.ini; counts
  2 converted, 0 unchanged, 0 failed
  $ grep -c ' work/' .fntc.built
  0
  [1]
  $ job j ember.def bmfont out > fntc.ini; counts
  out/v1.fnt: no job makes this any more; delete it if the game does not need it
  out/v1_0.png: no job makes this any more; delete it if the game does not need it
  1 converted, 0 unchanged, 0 failed

A search takes what another job writes only if there is nothing else, and else says so.

  $ rm -r out .fntc.built; job a ember.def pge work > fntc.ini; fntc build -q; job b work bmfont out >> fntc.ini; counts
  work/ember.font.ini: note: [b] does not take this font, nor any other that a job writes [passed-over]
  1 converted, 1 unchanged, 0 failed
  $ rm work/v1.fnt out/v1*; counts
  1 converted, 1 unchanged, 0 failed

An output is the same file under any spelling, and after its folder was moved. One that was edited is not called left over.

  $ ember ../spelt; cd ../spelt; job j ember.def pge fonts > fntc.ini; fntc build -q; ln -s fonts door
  $ job j ember.def pge door 'spacing = 1' > fntc.ini; counts
  1 converted, 0 unchanged, 0 failed
  $ job j ember.def pge "$PWD/fonts" 'spacing = 2' > fntc.ini; counts
  1 converted, 0 unchanged, 0 failed
  $ mv fonts moved; job j ember.def pge moved 'spacing = 3' > fntc.ini; counts; grep -c '/ember' .fntc.built
  1 converted, 0 unchanged, 0 failed
  3
  $ cp -r moved copy; job j ember.def pge copy > fntc.ini; counts
  copy/ember_map1.png: error: this file was edited, or was not written by fntc build [output-blocked]
  0 converted, 0 unchanged, 1 failed
  $ echo '; mine' >> moved/ember.font.ini; job j ember.def mugen-fnt out > fntc.ini; counts
  moved/ember_map1.ini: no job makes this any more; delete it if the game does not need it
  moved/ember_map1.png: no job makes this any more; delete it if the game does not need it
  1 converted, 0 unchanged, 0 failed

A leftover stays known when its folder is moved.

  $ job j ember.def mugen out > fntc.ini; rm -r moved; fntc build -q; mv out new; job j ember.def mugen new > fntc.ini; counts
  new/ember.fnt: no job makes this any more; delete it if the game does not need it
  0 converted, 1 unchanged, 0 failed

An output that [lint] checks is still renewed.

  $ ember ../linted; cd ../linted; job j ember.def pge game > fntc.ini; fntc build -q
  $ printf 'spacing = 1\n[lint]\ninput = game\n' >> fntc.ini; counts
  1 converted, 0 unchanged, 0 failed

An output that [lint] finds broken does not stop the build that mends it. A broken font of the user's does.

  $ rm game/*.png; counts
  1 converted, 0 unchanged, 0 failed
  $ sed -i 's/^input = game$/input = game\/ember.font.ini/' fntc.ini; rm game/*.png; counts
  1 converted, 0 unchanged, 0 failed
  $ sed -i 's/^input = game.*/input = game/' fntc.ini; rm game/*.png; echo '[font]' > game/own.font.ini; counts | tail -1; ls game
  Nothing was built. To accept a rule, list it under [lint] as 'ignore = RULE'.
  ember.font.ini
  ember_map1.ini
  own.font.ini

Nor does a game that lacks the font which is built for it. What is still wrong afterwards fails the build.

  $ . "$ROOT"/tests/cli/support/games.sh; ember ../lacking; cd ../lacking; motif 'font2 = made.def'
  $ mv {ember,made}.def; { job j made.def mugen g/font; printf '[lint]\ninput = g\n'; } > fntc.ini; counts
  1 converted, 0 unchanged, 0 failed
  $ rm g/font/made.*; echo 'font3 = lost.def' >> g/data/system.def; fntc build -q
  g/data/system.def:4:9: error: the font 'lost.def' is not there, so the engine cannot load it [missing-file]
      4 | font3 = lost.def
        |         ^~~~~~~~
    help: ship the file, or correct its name
  [1]
  $ ls g/font/made.*
  g/font/made.def
  g/font/made.sff

A font in an output folder that is searched round is named, unless it is an output.

  $ ember ../inside; cd ../inside; job j . pge out > fntc.ini; counts; mugen_fonts out v1; counts
  1 converted, 0 unchanged, 0 failed
  out/v1.fnt: note: this font lies in the output folder, which is not searched [passed-over]
  0 converted, 1 unchanged, 0 failed
  $ fntc convert . --to pge -o "$PWD/out" 2>&1 | sed -n 's/.*\/\(.*: note\)/\1/p'
  v1.fnt: note: this font lies in the output folder, which is not searched [passed-over]
  $ rm out/v1.fnt; fntc convert . --to pge -o "$PWD/out" 2>&1 | tail -n +2
  0 converted, 1 unchanged, 0 failed

Jobs that each fit the memory take turns: a donor is held only while its job runs.

  $ ember ../many; cd ../many; fntc convert ember.def --to bmfont --scale 12 -o donor -q
  $ for n in 1 2 3 4 5 6 7 8; do job j$n ember.def bmfont out$n 'chars = 65' 'merge = donor/ember.fnt' "depfile = $n.d"; done > fntc.ini
  $ counts --max-memory 32; grep -c donor 8.d
  8 converted, 0 unchanged, 0 failed
  4
