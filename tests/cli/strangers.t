A project file may be a stranger's. It cannot have a file outside its folder replaced, edited or printed.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember pack; mkdir mine; echo precious | tee notes.txt > mine/ember.def
  $ project() { printf "$@" > pack/fntc.ini; }
  $ job='[a]\ninput = ember.def\nto = mugen\n'

Not by force, nor through a link, nor by a depfile.

  $ project "${job}output = ../mine\nforce = true\n"; fntc build pack -q 2>&1 | grep -v '^ '
  pack/fntc.ini:5:9: warning: the output lies outside the project's folder, so force is not used [outside-project]
  pack/../mine/ember.def: error: this file was edited, or was not written by fntc build [output-blocked]
  $ ln -s ../mine pack/door; project "${job}output = door\nforce = true\n"; fntc build pack -q 2>&1 | grep -c 'outside-project\|output-blocked'
  2
  $ project "${job}output = new/../door\nforce = true\n"; fntc build pack -q 2>/dev/null
  [2]
  $ project "${job}output = out\ndepfile = ../notes.txt\n"; fntc build pack -q
  pack/../notes.txt: error: a file of another kind is in the way [output-blocked]
    help: choose another name for the output
  [2]
  $ project "${job}output = out\ndepfile = /dev/null\n"; fntc build pack -q
  /dev/null: error: a project may only write to a regular file [output-blocked]
    help: choose another name for the output
  [2]

Nor by a record that vouches for the file, or that is a link.

  $ : > mine/ember.sff; mv mine/ember.def kept; project "${job}output = ../mine\n"
  $ echo '2d06800538d394c2 ../mine/ember.sff' > pack/.fntc.built; fntc build pack -q; rm mine/ember.sff; mv kept mine/ember.def
  pack/../mine/ember.sff: error: this file was edited, or was not written by fntc build [output-blocked]
    help: move it away, or replace it with --force
  $ ln -sf ../notes.txt pack/.fntc.built; project "${job}output = out\n"; fntc build pack -q; test ! -L pack/.fntc.built
  $ cat notes.txt mine/*
  precious
  precious

Outputs that fntc wrote there are replaced.

  $ project "${job}output = ../game/fonts\n"; fntc build pack -q; tree game
  fonts/.fntc.outputs
  fonts/ember.def
  fonts/ember.sff
  $ project "${job}output = ../game/fonts\nscale = 2\n"; fntc build pack 2>&1 | tail -n 1
  1 converted, 0 unchanged, 0 failed

The first release kept no record in that folder. Its outputs need --force once, however much they look like fntc's.
That also takes over the file whose bytes stay the same.

  $ rm game/fonts/.fntc.outputs; sed -i '/^memo/d; s/Format 2/Format 1/' pack/.fntc.built
  $ project "${job}output = ../game/fonts\nscale = 2\nname = Other\n"; cp -r game/fonts old; fntc build pack -q
  pack/../game/fonts/ember.def: error: this file was edited, or was not written by fntc build [output-blocked]
    help: move it away, or replace it with --force
  [2]
  $ diff -r old game/fonts; fntc build pack -q --force; cmp old/ember.sff game/fonts/ember.sff
  $ project "${job}output = ../game/fonts\nscale = 3\n"; fntc build pack 2>&1 | tail -n 1; tree game
  1 converted, 0 unchanged, 0 failed
  fonts/.fntc.outputs
  fonts/ember.def
  fonts/ember.sff

So does a --force that has nothing to write.

  $ rm game/fonts/.fntc.outputs; fntc build pack -q --force
  $ project "${job}output = ../game/fonts\n"; fntc build pack -q

These records were written by 0.2.0, and every later release must read them: the file that both vouch for is replaced.

  $ mkdir stored; : > stored/ember.def; project "${job}output = ../stored\n"
  $ cat > pack/.fntc.built <<'END'
  > # Written by fntc build, to tell its own files from edited ones. Format 2.
  > 2d06800538d394c2 ../stored/ember.def
  > memo 12b2981738b8311c 060af10bdd818e9c [["ember.def","ember.sff"],["","ember.sff"],["ember.sff","ember.def"],[[[1,94,0,4,"Ember",[],[],[]]],4,false,[],[[],0,3,"Ember",null,[],false]]]
  > END
  $ fntc build pack -q 2>/dev/null
  [2]
  $ cat > stored/.fntc.outputs <<'END'
  > # Written by fntc build, to tell its own files from edited ones. Format 2.
  > 2d06800538d394c2 ember.def
  > END
  $ fntc build pack -q; fntc diff -q pack/ember.def stored/ember.def

A project may still ignore the note that 0.2.0 gave in such a folder.

  $ project "${job}output = ../stored\n[lint]\nignore = copy-kept\n"; fntc build pack -q

A picture is not taken for an output, though the record has its hash.

  $ project '[a]\ninput = ember.def\nto = bmfont\noutput = ../art\n'; fntc build pack -q; rm art/{.fntc.outputs,ember.fnt}
  $ echo 'scale = 2' >> pack/fntc.ini; fntc build pack -q
  pack/../art/ember_0.png: error: this file was edited, or was not written by fntc build [output-blocked]
    help: move it away, or replace it with --force
  [2]

The command line reaches outside.

  $ project "${job}output = ../mine\n"; fntc build pack -q --force; fntc diff -q pack/ember.def mine/ember.def

Text from outside is not shown, though inputs may lie there.

  $ echo 'my secret' > secret; printf '[font]\nname = a\ntables = 1\n[tables]\ntable1 = ../secret\n' > pack/a.font.ini
  $ project '[a]\ninput = a.font.ini\nto = pge\noutput = out\n'; fntc build pack -q
  secret:1:1: error: One line makes the engine read the whole file as empty [ini-syntax]
      1 | (not shown: this file lies outside the project's folder)
        | ^
    help: to see more, check that font itself: fntc lint pack/a.font.ini
  [1]
  $ printf '[keys]\nPASSWORD = 1\nPASSWORD = 2\n' > secret; fntc build pack 2>&1 | grep -A3 'PASSWORD\|duplicate'
  secret:3:1: error: A key appears twice in one section [duplicate-key]
      3 | (not shown: this file lies outside the project's folder)
        | ^
  secret:2:1: note: the earlier use
  $ project '[a]\ninput = ../mine/ember.def\nto = pge\noutput = out\n'; fntc build pack -q
  $ project '[a]\ninput = .\nto = pge\noutput = out\nroot = ..\n'; fntc build pack -q 2>&1 | grep -v '^ '
  pack/fntc.ini:5:8: warning: this root lies outside the project's folder, and is not used [outside-project]
  pack/a.font.ini:5:10: error: the map '../secret' lies outside the pack, and was not read [missing-file]
  $ ln -sf ../secret pack/fntc.ini; fntc build pack; rm pack/fntc.ini
  pack/fntc.ini: error: this project file is a link that leads out of its folder, and was not read
    help: if you trust it, put a copy in its place, or name the file that it leads to

Nor does lint fix, show or record anything there for the project.

  $ pge_fonts other doubled; sed -i '1s|^|// secret\n|' other/doubled-map.ini; cp other/doubled-map.ini before
  $ project '[lint]\ninput = ../other\n'; (cd pack; fntc lint --diff; fntc lint --fix) 2>&1 | grep -c secret; cmp before other/doubled-map.ini
  0
  $ project '[lint]\nbaseline = ../secret\n'; (cd pack; fntc lint ember.def) 2>&1 | grep -c 'my\|near'
  0
  [1]
  $ project '[lint]\nwrite-baseline = ../known.json\n'; (cd pack; fntc lint ember.def -q 2>/dev/null); test ! -e known.json; rm pack/fntc.ini

Side outputs replace only a file of their own kind.

  $ cd pack; echo Zürich > text.txt; printf 'all: \\\n  a\n\tcc a\n' > Makefile; echo '<html>' > index.html
  $ write() {
  >   fntc convert ember.def --to pge -o side --depfile "$1" --force -q
  >   fntc coverage ember.def --text text.txt --missing-to "$2" -q >/dev/null
  >   fntc render ember.def "$5" -o "$3" >/dev/null
  >   fntc specimen ember.def $6 -o "$4" -q
  > }
  $ echo Öl > other.txt; write Makefile other.txt ../notes.txt index.html A 2>&1 | grep -v help
  Makefile: error: a file of another kind is in the way [output-blocked]
  other.txt: error: a file of another kind is in the way [output-blocked]
  ../notes.txt: error: a file of another kind is in the way [output-blocked]
  index.html: error: a file of another kind is in the way [output-blocked]
  $ write a.d missing.txt a.png a.html A; stamps a.d missing.txt a.png a.html > before
  $ echo ß > text.txt; sed -i 's/ember.sff/other.sff/' ember.def; mv {ember,other}.sff
  $ write a.d missing.txt a.png a.html B ../mine/ember.def; stamps a.d missing.txt a.png a.html | comm -12 - before
