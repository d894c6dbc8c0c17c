The records of a build hold through an upgrade, a second project, a kill and a forgery.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ project() { ember $1; printf '[a]\ninput = %s\nto = pge\noutput = ../%s\n' $2 $3 > $1/fntc.ini; }

0.2.0 wrote these lines. Its edit of overrides.ini stays its own, and its cache entry gives no font whose files are gone.

  $ mkdir stored; project p ember.def stored; echo 'slot = menu' >> p/fntc.ini; printf '[font-overrides]\n4 = "ember"\n' > stored/overrides.ini
  $ cat > p/.fntc.built <<'END'
  > # Written by fntc build, to tell its own files from edited ones. Format 2.
  > 89e97233fc8a5789 ../stored/ember.font.ini
  > memo 7d81b81d0b17a596 0a9eb69a4aeef3d8 [["ember.def","ember.sff"],["","ember.sff"],["ember_map1.png","ember_map1.ini","ember.font.ini"],[[[2,94,0,1,"ember",[],[],[]]],4,false,[],null]]
  > END
  $ cat > stored/.fntc.outputs <<'END'
  > # Written by fntc build, to tell its own files from edited ones. Format 2.
  > 89e97233fc8a5789 ember.font.ini
  > 828d4996ce262c79 overrides.ini
  > END
  $ sed -i 's/^\[a\]/[out]/' p/fntc.ini; fntc build p -q; cat stored/overrides.ini
  [font-overrides]
  4 = "ember"
  3 = "ember"

Two projects that start before either has written both stay in the folder's record.

  $ project one ember.def game; project two other.def game; mv two/{ember,other}.def; mkdir game
  $ exec 9< game; flock 9; fntc build one -q 9<&- & fntc build two -q 9<&- & sleep 0.3; exec 9<&-; wait
  $ grep -c font.ini game/.fntc.outputs
  2
  $ for name in one two; do echo 'spacing = 1' >> $name/fntc.ini; fntc build $name -q; done

Wherever a kill finds a build, the next ones know its files. This one comes as soon as a file is replaced.

  $ project many src killed; mkdir many/src; for n in $(seq 10 29); do pge_fonts many/src/$n doubled; done; fntc build many -q
  $ edit() { sed -i "1i; $1" many/src/*/doubled-map.ini; }; edit one; cp killed/10/doubled-map.ini was
  $ "$PYTHON" -S -c 'import subprocess
  > run = subprocess.Popen(["fntc", "build", "many", "-q"])
  > while run.poll() is None and open("was", "rb").read() == open("killed/10/doubled-map.ini", "rb").read(): pass
  > run.kill(); run.wait()'
  $ edit two; fntc build many -q; fntc build many -q --check; ls -A killed | grep fntc
  .fntc.outputs

A record that is copied from another build replaces nothing outside the project, though it has the right hashes.

  $ project forged ember.def mine; fntc build forged -q; rm mine/.fntc.outputs; cp -r mine before
  $ echo 'spacing = 5' >> forged/fntc.ini; fntc build forged -q 2>&1 | grep -c output-blocked; diff -r before mine
  1
