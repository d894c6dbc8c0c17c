In a console, and through a pipe.

  $ cp "$TESTDATA"/ember/ember.{def,sff} .; cp ember.def 'шрифт 文字.def'
  $ console() { timeout 120 "$PYTHON" "$ROOT"/tests/windows/console.py "$@"; }
  $ prompt() { console wine cmd /c "Z:${WINDOWS_FNTC//\//\\}" "$@"; }

A program that is alone in its console was started from Explorer. It says what it is, and waits.

  $ console fntc | sed -n '1p; /^Drag/p; $p'
  fntc \d+\.\d+\.\d+ (re)
  Drag a font, a folder or a ZIP onto fntc.exe to have it described and checked.
  Press a key to close this window.

So it does for a dropped font, but not when it is given a command, nor at a prompt.

  $ console fntc ember.def --color=never | sed -n '1,2p; /no problems/,$p'
  ember.def
    format         mugen
  1 font: no problems
  Next, to see every glyph on a web page:
    fntc specimen ember.def -o fonts.html
  To convert for TheXTech ('fntc convert --help' lists all formats):
    fntc convert ember.def --to pge -o converted
  To type a command, open the folder that holds fntc.exe, click its address bar,
  type cmd and press Enter.
  Press a key to close this window.
  $ console fntc lint ember.def --color=never
  1 font: no problems
  $ prompt ember.def --color=never | tail -1
    fntc convert ember.def --to pge -o converted
  $ prompt | sed -n 1p
  Usage: fntc COMMAND [OPTION]... [ARGUMENT]...

Text and the picture of render reach a console as characters, whatever its code page.

  $ prompt info '*字.def' --color=never | sed -n 1p | grep -cx 'шрифт 文字.def'
  1
  $ prompt render ember.def A > picture; grep -q '[▀▄]' picture

A pipe gets the bytes that it gets on Linux: UTF-8, no carriage returns, no colours.

  $ same() { cmp <(fntc "$@" 2>&1) <("$LINUX_FNTC" "$@" 2>&1); }
  $ same info 'шрифт 文字.def' --glyphs; same render ember.def Ember -o -; same lint absent.def; same completions powershell

A reader that has gone is not worth a message.

  $ "$PYTHON" -c 'import os, subprocess as s; r, w = os.pipe(); os.close(r); print(s.call(["fntc", "--help"], stdout=w))'
  2

Ctrl-C leaves no temporary folder. It is sent as soon as there is one.

  $ mkdir many; cp ember.sff many; for n in {1..300}; do cp ember.def many/$n.def; done
  $ "$PYTHON" - fntc convert -j1 many --to pge --scale 8 -o out <<'END'
  > import glob, signal, subprocess, sys, time
  > signal.signal(signal.SIGINT, signal.default_int_handler)
  > run = subprocess.Popen(sys.argv[1:])
  > while not glob.glob("out/.fntc-tmp-*") and run.poll() is None:
  >     time.sleep(0.005)
  > run.send_signal(signal.SIGINT)
  > assert run.wait() != 0
  > END
  fntc: interrupted; no font was left half written
  $ find . -path './out/*'
