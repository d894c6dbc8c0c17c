What the package does in place of the system.

  $ cp "$TESTDATA"/ember/ember.{def,sff} .; mkdir out
  $ escapes() { grep -c $'\e\[' || true; }
  $ on_terminal() { "$PYTHON" -c 'import pty, sys; pty.spawn(sys.argv[1:])' "$@" < /dev/null; }

Colour goes to a terminal and not into a pipe, and the environment is heard.

  $ fntc lint absent.def 2>&1 | escapes
  0
  $ on_terminal fntc lint absent.def | escapes
  1
  $ NO_COLOR=1 on_terminal fntc lint absent.def | escapes
  0

A slow reader gets all of a long result.

  $ cmp <(fntc explain --format markdown | (sleep 0.5; cat)) <("$LINUX_FNTC" explain --format markdown)

A run waits while another holds its folder. A signal ends the wait, and nothing is left.

  $ ln -s $$ "$TMPDIR/fntc-lock-$(stat -c %d-%i out)"
  $ fntc convert ember.def --to pge -o out 2> /dev/null & waiting=$!
  $ until ls -l /proc/$waiting/fd 2> /dev/null | grep -q '/out$'; do kill -0 $waiting || break; done
  $ { kill $waiting; wait $waiting; } 2> /dev/null
  [143]
  $ ls -A out

The lock of a run that has died is taken over, and given back.

  $ ln -sfn $waiting "$TMPDIR/fntc-lock-$(stat -c %d-%i out)"
  $ fntc convert -q ember.def --to pge -o out; ls -A out | head -1; ls "$TMPDIR" | grep -c fntc-lock
  ember.font.ini
  0
  [1]
