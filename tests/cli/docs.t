Every example in the README, the docs, the man page and the help is run, each page in a fresh copy
of this folder.

  $ mkdir -p start/{fonts,old,art,languages} && cd start
  $ cp "$TESTDATA"/ember/{ember.def,ember.sff,sheet.png} .
  $ for folder in . fonts old art; do
  >   cp ember.def $folder/big.def; [ $folder = . ] || cp ember.sff $folder
  > done
  $ cp "$TESTDATA"/mugen/v1.fnt fonts/small.fnt; cp ember.def art/small.def
  $ cp "$TESTDATA"/truetype/ember.ttf Title.ttf; cp Title.ttf Noto.ttf; cp Title.ttf serif.ttf; cp sheet.png digits.png
  $ cp sheet.png rip.png; printf %b $(printf '\\x%x' {33..64}) | fold -w 16 > rows.txt
  $ (cd fonts && zip -q ../pack.zip *)
  $ fntc convert big.def --name font1 --to pge -o . -q && mv big.font.ini font1.font.ini
  $ echo ABC > chars.txt; echo '{"a": "b"}' | tee ja.json > languages/en.json
  $ printf 'msgid "a"\nmsgstr "b"\n' > de.po
  $ cp -r "$TESTDATA"/episode .; cp -r "$TESTDATA"/screenpack mygame; chmod -R u+w .
  $ mkdir mygame/font; cp big.def ember.sff mygame/font; zip -qr mygame.zip mygame
  $ git init -q . 2>/dev/null; git add . && git -c user.name=Test -c user.email=test@example.org commit -qm start
  $ cd ..
  $ examples() { rm -rf page; cp -r start page; (cd page; eval "${2-}"; "$PYTHON" "$ROOT"/tests/cli/docs/examples.py "$1"); }

  $ for page in "$ROOT"/README.md "$ROOT"/man/fntc.1 "$ROOT"/docs/*.md; do
  >   case ${page##*/} in
  >     install.md | ci.md | lint.md) ;; # tests/install and lint.t run those
  >     architecture.md | glossary.md | performance.md | rules.md) ;;
  >     *) examples "$page" ;;
  >   esac
  > done

  $ commands=$(fntc --help | sed -n '/^Commands/,/^$/s/^  \([a-z]\+\) .*/\1/p')
  $ for command in '' $commands; do
  >   fntc $command --help | sed -n '/^Examples/,$p' > help.txt
  >   examples ../help.txt 'sed "1,/^  with this/d" ../help.txt > fntc.ini; [ "$command" != diff ] || fntc convert big.def --to pge -o out -q'
  > done

The man page lists the commands and options that --help does.

  $ "$PYTHON" "$ROOT"/scripts/man-options fntc "$ROOT"/man/fntc.1 | diff - "$ROOT"/man/fntc.1 | head -n 3
  $ grep -c -e '^\.It Cm convert No INPUT' -e '^\.It Fl j , Fl -jobs Ar N$' "$ROOT"/man/fntc.1
  2

The manual's pictures are the ones that `make picture` draws.

  $ mkdir drawn; "$PYTHON" "$ROOT"/scripts/picture fntc drawn
  $ for name in drawn/*; do "$PYTHON" -c 'import sys; from PIL import Image
  > print(len({Image.open(path).tobytes() for path in sys.argv[1:]}))' $name "$ROOT"/docs/img/${name#*/}; done | uniq
  1
