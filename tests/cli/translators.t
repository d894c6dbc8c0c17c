Translators' files are read by what they mean. This prints the characters that are wanted beyond ASCII letters and digits.

  $ cp "$TESTDATA"/ember/ember.{def,sff} .; fntc convert -q ember.def --chars 48-57,65-90,97-122 --to bmfont -o .
  $ wanted() {
  >   rm -f lacks; fntc coverage -q ember.fnt --missing-to lacks --text "$@" > /dev/null
  >   test ! -e lacks || { tr -d '\n' < lacks; echo; }
  > }
  $ same() { [ "$(wanted "${@:2}")" = "$1" ] || echo "${*:2}: $(wanted "${@:2}")"; }

Escapes are letters. Keys, comments and placeholders are not text.

  $ printf '%s\r\n' '# ц' '! ч' 'a.b\:c = \u0416\' '   \ud83d\ude00 {0}\n' 'ключ:Я' > a.properties; same ЖЯ😀 a.properties
  $ printf '%s\n' '/* "ц" */ "a.b" = "\U0416 %d"; // "ч"' '"Я";' > a.strings; same ЖЯ a.strings
  $ echo '{"@@locale": "ц", "a_b": "\u0416 {name}", "@a_b": {"description": "ч"}}' > a.arb; same Ж a.arb
  $ cat > a.yaml <<'END'
  > %YAML 1.2
  > --- # ц
  > ключ: &a "\u0416\U0001F600
  >   \xE9"
  > "ч": [Б, {ш: Г}]
  > list:
  >   - 'Д''' # ц
  >   - ч: |
  >       #Ё
  >     ш: *a
  > plain: З
  >   "Л
  > none: ~
  > END
  $ same "\"#'éЁБГДЖЗЛ😀" a.yaml
  $ cat > a.rpy <<'END'
  > # "ц"
  > play music "ч.ogg"
  > translate russian strings:
  >     old "ш"
  >     new "{b}\u0416{/b} [name] {{" # ц
  > e """Я
  > Б"""
  > END
  $ same '{БЖЯ' a.rpy

So are character references. An entry without a translation shows its original.

  $ echo '<root><resheader><value>ц</value></resheader><data name="a"><value>&#x416;<![CDATA[<]]></value><comment>ч</comment></data>
  > <data name="b" type="Bitmap"><value>ш</value></data></root>' > a.resx; same '<Ж' a.resx
  $ echo '<xliff><file><body><trans-unit><source>ц</source><target>&#1046;<ph>%</ph><g>Б</g></target><note>ч</note>
  > <alt-trans><target>ш</target></alt-trans></trans-unit><trans-unit><source>Я</source><target/></trans-unit></body></file></xliff>' > a.xlf
  $ same БЖЯ a.xlf
  $ echo '<resources><color>#f00</color><string name="a">\u0416 %1$s</string></resources>' > a.xml; same Ж a.xml
  $ echo '<xliff><source>A</source></xliff>' > none.xlf; fntc coverage -q ember.fnt --text none.xlf > /dev/null
  [1]

UTF-16 is known by its mark alone.

  $ for code in LE BE; do printf '\xef\xbb\xbfЖ😀' | iconv -f UTF-8 -t UTF-16$code > wide.txt; same Ж😀 wide.txt; done
  $ iconv -f UTF-8 -t UTF-16 a.strings > wide.strings; same ЖЯ wide.strings
  $ printf 'Ж = some text' | iconv -f UTF-8 -t UTF-16LE > bare.txt; printf '\xff\xfe\x00\xd8A\0' > half.txt; wanted bare.txt --text half.txt
  bare.txt: error: this looks like UTF-16, but has no byte order mark to say so [text-encoding]
    help: save it as UTF-8, or as UTF-16 with the mark (BOM)
  half.txt: error: this starts like UTF-16, but is not valid [text-encoding]
    help: save the file again, as UTF-8

A table gives all its cells, or the columns that are picked.

  $ printf 'key_;"de";Ру\r\nA;"ä;""\nö";Ж\r\nB;;Я\r\n' > a.csv
  $ same '";_äöЖРЯу' a.csv; same '";äö' a.csv --column DE; same ЖЯ a.csv --column ру; same ЖРЯу a.csv --column 3
  $ printf 'a,b\tb\n,\tЖ\n' > a.tsv; same ,Ж a.tsv --column A --column b
  $ mkdir -p book/xl/worksheets; echo '<sst><si><t>ru</t></si><si><r><t>Ж</t></r><r><t>_x042F_</t></r><rPh><t>ц</t></rPh></si><si><t>ч</t></si></sst>' > book/xl/sharedStrings.xml
  $ echo '<worksheet><row><c r="C1" t="s"><v>0</v></c></row><row><c t="inlineStr"><is><t>Б</t></is></c>
  > <c r="C2" t="s"><f>?</f><v>1</v></c><c t="e"><v>#N/A</v></c></row></worksheet>' > book/xl/worksheets/sheet1.xml
  $ (cd book && zip -qr ../a.xlsx xl); same БЖЯ a.xlsx; same ЖЯ a.xlsx --column ru; same Б a.xlsx --column A
  $ wanted a.csv --column fr
  a.csv: error: this table has no column 'fr'
    help: give a number from 1, a capital letter, or one of the headings: 'key_' 'de' '\xd0\xa0\xd1\x83' (esc)
  $ fntc convert -q ember.def --fill-from a.xlsx --column ru --to bmfont -o out; fntc diff -q ember.def out/ember.fnt --format json | tr -d ' \n' | grep -o '"added":[^]]*]'
  "added":[1046,1071]

A folder's files are read, or else named.

  $ mkdir lang; cp a.{xlsx,yaml,xml} lang; touch lang/{{1..7}.png,'~$a.xlsx',.hidden}
  $ fntc coverage ember.fnt --text lang 2>&1 | grep -o '^lang.*not read.*'
  lang/1.png: note: not read as a text; name it if it is one [passed-over]
  lang/2.png: note: not read as a text; name it if it is one [passed-over]
  lang/3.png: note: not read as a text; name it if it is one [passed-over]
  lang/4.png: note: not read as a text; name it if it is one [passed-over]
  lang/5.png: note: not read as a text; name it if it is one [passed-over]
  lang/6.png: note: not read as a text, nor any further file with this ending [passed-over]
  lang/a.xml: note: not read as a text; name it if it is one [passed-over]
  lang/~$a.xlsx: note: not read as a text; name it if it is one [passed-over]
  $ same "\"#'éЁБГДЖЗЛЯ😀" lang 2> /dev/null

Damage is an error, and never a text that is covered.

  $ echo 'a = \u04' > bad.properties; echo 'a: "b' > bad.yaml; echo '<xliff><target>&nbsp;</target></xliff>' > bad.xlf; echo A > bad.xlsx
  $ printf 'a,\xe9\n' > bad.csv; fntc coverage ember.fnt $(printf -- '--text %s ' bad.*) 2>&1 | grep -o '^bad.*'
  bad.csv:1:3: error: this is not valid UTF-8, so its characters cannot be told [text-encoding]
  bad.properties:1:4: error: an escape in this text names no character [damaged-file]
  bad.xlf:1:1: error: this is not valid XML: Entity 'nbsp' not defined [damaged-file]
  bad.xlsx: error: the ZIP archive cannot be read (Not a zip archive) [damaged-file]
  bad.yaml:1:4: error: this quote is never closed [damaged-file]
  $ touch empty.resx; wanted empty.resx 2>&1 | head -1
  empty.resx:1:1: error: this is not valid XML: Document is empty [damaged-file]
