Every example in the README, the docs, the man page and the help is run, and must suit cmd and
PowerShell too, or say that it is for bash.

  $ . "$ROOT"/tests/cli/docs/pages.sh
  $ run_manual; run_help
  $ printf 'fntc render big.def %s -o a.png\n' "'A'" > quoted.txt; examples ../quoted.txt | tail -n 1
  does not suit every shell

The long lists of options are grouped, with the common ones first.

  $ fntc convert --help | sed -n '/^Common options:/,/^$/p' | grep -oE -e '^  (-., )?--[a-z-]+' | xargs -n 8
  --to -o, --output --spacing --bank --slot --chars --fill
  --tint --outline --outline-shape --outline-ink --shadow --scale --smooth --size
  --ink
  $ for command in convert import lint; do fntc $command --help | grep -m 1 '^[A-Z][a-z ]*:$'; done
  Common options:
  Finding the letters:
  Options:

The man page lists the commands and options that --help does.

  $ "$PYTHON" "$ROOT"/scripts/man-options fntc "$ROOT"/man/fntc.1 | diff - "$ROOT"/man/fntc.1 | head -n 3
  $ grep -c -e '^\.It Cm convert No INPUT' -e '^\.It Fl j , Fl -jobs Ar N$' "$ROOT"/man/fntc.1
  2

The manual's pictures are the ones that `make picture` draws.

  $ mkdir drawn; "$PYTHON" "$ROOT"/scripts/picture fntc drawn
  $ for name in drawn/*; do "$PYTHON" -c 'import sys; from PIL import Image
  > print(len({Image.open(path).tobytes() for path in sys.argv[1:]}))' $name "$ROOT"/docs/img/${name#*/}; done | uniq
  1
