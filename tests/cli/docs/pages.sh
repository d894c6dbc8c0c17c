# shellcheck shell=bash disable=SC2016,SC2035,SC2046,SC2086,SC2164,SC2103
# Makes the folder `start`, in a fresh copy of which each page's examples are run.
mkdir -p start/{fonts,old,art,languages} && cd start
cp "$TESTDATA"/ember/{ember.def,ember.sff,sheet.png} .
for folder in . fonts old art; do
  cp ember.def $folder/big.def; [ $folder = . ] || cp ember.sff $folder
done
cp "$TESTDATA"/mugen/v1.fnt fonts/small.fnt; cp ember.def art/small.def
cp "$TESTDATA"/truetype/ember.ttf Title.ttf; cp Title.ttf Noto.ttf; cp Title.ttf serif.ttf; cp sheet.png digits.png
cp sheet.png rip.png; printf %b $(printf '\\x%x' {33..64}) | fold -w 16 > rows.txt
(cd fonts && zip -q ../pack.zip *)
fntc convert big.def --name font1 --to pge -o . -q && mv big.font.ini font1.font.ini
echo ABC > chars.txt; echo '{"a": "b"}' | tee ja.json > languages/en.json
printf 'msgid "a"\nmsgstr "b"\n' > de.po
cp -r "$TESTDATA"/episode .; cp -r "$TESTDATA"/screenpack mygame; chmod -R u+w .
mkdir mygame/font; cp big.def ember.sff mygame/font; zip -qr mygame.zip mygame
git init -q . 2>/dev/null; git add . && git -c user.name=Test -c user.email=test@example.org commit -qm start
cd ..
examples() { rm -rf page; cp -r start page; (cd page; eval "${2-}"; "$PYTHON" "$ROOT"/tests/cli/docs/examples.py "$1"); }

run_manual() {
    for page in "$ROOT"/README.md "$ROOT"/man/fntc.1 "$ROOT"/docs/*.md; do
      case ${page##*/} in
        install.md | ci.md | lint.md) ;; # tests/install and lint.t run those
        architecture.md | glossary.md | performance.md | rules.md) ;;
        *) examples "$page" ;;
      esac
    done
}

run_help() {
    commands=$(fntc --help | sed -n '/^Commands/,/^$/s/^  \([a-z]\+\) .*/\1/p')
    for command in '' $commands; do
      fntc $command --help | sed -n '/^Examples/,$p' > help.txt
      examples ../help.txt 'sed "1,/^  with this/d" ../help.txt > fntc.ini; [ "$command" != diff ] || fntc convert big.def --to pge -o out -q'
    done
}
