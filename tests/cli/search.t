A search takes every file that looks like a font, or names it.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ brief() { "$@" 2>&1 | grep -aE '^[^ ]|help:'; }
  $ mugen_fonts . raw24

The telling part may come late.

  $ mkdir long; cp raw24.sff long; { yes '; a long licence' | head -5000; cat raw24.def; } > long/a.def
  $ ln -s a.def long/b.def; yes '; no font' | head -9000 > long/c.def
  $ fntc convert -q long --to mugen-fnt -o out; tree out
  a.fnt
  b.fnt

Wide text is named, with or without a byte order mark.

  $ mkdir wide; for code in UTF-16 UTF-16LE UTF-16BE UTF-32 UTF-32BE; do iconv -t $code raw24.def > wide/$code.def; done
  $ iconv -t UTF-16LE long/a.def > wide/long.def; iconv -t UTF-16LE "$TESTDATA"/pge/doubled.font.ini > wide/a.font.ini
  $ iconv -t UTF-16BE "$TESTDATA"/bmfont/kerned-xml.xml > wide/a.xml
  $ fntc info wide 2>&1 | grep -v '^ '
  wide/UTF-16.def: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  wide/UTF-16BE.def: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  wide/UTF-16LE.def: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  wide/UTF-32.def: error: this file is UTF-32, which neither the engines nor fntc read [text-encoding]
  wide/UTF-32BE.def: error: this file is UTF-32, which neither the engines nor fntc read [text-encoding]
  wide/a.font.ini: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  wide/a.xml: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]
  wide/long.def: error: this file is UTF-16, which neither the engines nor fntc read [text-encoding]

Archives are told by their content, when they are named.

  $ mkdir packed; cp raw24.* packed; printf 'Rar!\x1a\x07\x01\x00' > a.rar; printf '7z\xbc\xaf\x27\x1c\x00\x04' > a.7z
  $ tar cf a.tar packed; gzip -k a.tar; printf '\x1b\x00-lh5-' > a.lzh; printf '\xfd7zXZ\0' > a.xz; printf 'BZh91AY&SY' > a.bz2
  $ cp a.rar rar.zip; gzip -k raw24.def
  $ fntc info a.7z a.tar a.tar.gz a.lzh a.xz a.bz2 rar.zip 2>&1 | grep -v '^ '
  a.7z: error: this is a 7z archive, which fntc does not open
  a.tar: error: this is a tar archive, which fntc does not open
  a.tar.gz: error: this is a gzip archive, which fntc does not open
  a.lzh: error: this is an LZH archive, which fntc does not open
  a.xz: error: this is an xz archive, which fntc does not open
  a.bz2: error: this is a bzip2 archive, which fntc does not open
  rar.zip: error: this is a RAR archive, which fntc does not open
  $ fntc info a.rar/font/big.def
  a.rar: error: this is a RAR archive, which fntc does not open
    help: unpack it, with 7-Zip for example, or pack its files as a ZIP
  [2]
  $ fntc info raw24.def.gz
  raw24.def.gz: error: this is not a font file [not-a-font]
    help: it is a gzip archive: unpack it, with 7-Zip for example
  [1]

When they are found in a folder or a ZIP.

  $ "$PYTHON" -m zipfile -c packed/inner.zip raw24.def; cp a.rar packed; echo no > packed/not.7z
  $ "$PYTHON" -m zipfile -c outer.zip packed/*
  $ brief fntc convert packed outer.zip --to mugen-fnt -o out | grep -B1 help
  packed/a.rar: note: this is a RAR archive, and was not searched for fonts [passed-over]
    help: unpack it, with 7-Zip for example, or pack its files as a ZIP
  packed/inner.zip: note: this is a ZIP archive, and was not searched for fonts [passed-over]
    help: name it as an input; one that lies in another ZIP must be unpacked first
  outer.zip/a.rar: note: this is a RAR archive, and was not searched for fonts [passed-over]
    help: unpack it, with 7-Zip for example, or pack its files as a ZIP
  outer.zip/inner.zip: note: this is a ZIP archive, and was not searched for fonts [passed-over]
    help: name it as an input; one that lies in another ZIP must be unpacked first
  $ fntc info outer.zip/inner.zip
  outer.zip/inner.zip: error: this is a ZIP archive, and not the file that is wanted [not-a-font]
    help: name it as an input; one that lies in another ZIP must be unpacked first
  [1]

When a font refers to one. So it is with the pointers that Git LFS leaves.

  $ mkdir lfs; cp raw24.def lfs; cp a.7z lfs/raw24.sff; brief fntc info lfs
  lfs/raw24.sff: error: this is a 7z archive, and not the file that is wanted [not-a-font]
    help: unpack it, with 7-Zip for example, or pack its files as a ZIP
  $ printf 'version https://git-lfs.github.com/spec/v1\noid sha256:%064d\nsize 12949\n' 0 > pointer
  $ for name in raw24.sff a.fnt b.def c.json d.zip e.txt; do cp pointer lfs/$name; done
  $ fntc info lfs 2>&1 | grep -v '^ '
  lfs/c.json: note: this is a Git LFS pointer, and was not searched for fonts [passed-over]
  lfs/d.zip: note: this is a Git LFS pointer, and was not searched for fonts [passed-over]
  lfs/a.fnt: error: this is a Git LFS pointer: the file itself was never fetched [missing-file]
  lfs/b.def: error: this is a Git LFS pointer: the file itself was never fetched [missing-file]
  lfs/raw24.sff: error: this is a Git LFS pointer: the file itself was never fetched [missing-file]
  $ fntc info lfs/d.zip/a.def
  lfs/d.zip: error: this is a Git LFS pointer, which fntc does not open
    help: fetch the real file with `git lfs pull`; in GitHub Actions, check out with `lfs: true`
  [2]
  $ fntc convert raw24.def --merge lfs/a.fnt --to pge -o none 2>&1 | head -1
  lfs/a.fnt: error: this is a Git LFS pointer: the file itself was never fetched [missing-file]
  $ fntc coverage raw24.def --text lfs/e.txt 2>&1 | head -1
  lfs/e.txt: error: this is a Git LFS pointer: the file itself was never fetched [missing-file]

A BMFont that was saved as `.txt` is named, and other texts are not even counted.

  $ fntc convert -q raw24.def --to bmfont -o unity; cp unity/raw24.fnt unity/Raw.TXT; cp raw24.def unity/source.txt
  $ echo 'info about this pack' > unity/readme.txt; fntc lint unity
  unity/Raw.TXT: note: this looks like a font, but a search takes no file with this ending [passed-over]
    help: name it as an input
  1 font: no problems; 1 file passed over
  $ fntc lint unity/Raw.TXT
  1 font: no problems

Entries of a ZIP that cannot be read are named.

  $ zipped() { "$PYTHON" -W ignore -S "$ROOT"/tests/cli/support/named_zip.py "$@"; }
  $ zipped odd.zip ascii a.def=pointer a.def=raw24.def raw24.sff=raw24.sff ../b.def=raw24.def x/../../c.def=raw24.def
  $ brief fntc lint odd.zip | head -4
  odd.zip: note: the entry '../b.def' would lie outside the archive, and was not read (and 1 more like it) [passed-over]
    help: pack the files again, from a folder that holds them all
  odd.zip: note: the entry 'a.def' comes more than once, and only the last was read [passed-over]
    help: pack the files again

Where there are only fonts that count when named, the message says so. Their stem has no `.pcf`.

  $ mkdir outlines; cp "$TESTDATA"/truetype/ember.ttf outlines; fntc info outlines
  outlines: error: no font was found here
    help: a file like outlines/ember.ttf is an input only when it is named
  [2]
  $ gzip < "$TESTDATA"/truetype/few.pcf > x11.pcf.gz; fntc convert -q x11.pcf.gz --to bmfont -o x11; tree x11 | grep fnt
  x11.fnt

It draws as the unpacked file does, and damage to it is not overlooked.

  $ fntc diff -q x11.pcf.gz "$TESTDATA"/truetype/few.pcf
  $ head -c -9 x11.pcf.gz > cut.pcf.gz; brief fntc info cut.pcf.gz
  cut.pcf.gz: error: this gzip file is cut short, damaged or too large [damaged-file]
    help: restore it from its source
  $ { head -c -8 x11.pcf.gz; printf 'sums'; tail -c 4 x11.pcf.gz; } > wrong.pcf.gz; brief fntc info wrong.pcf.gz
  wrong.pcf.gz: error: this gzip file is cut short, damaged or too large [damaged-file]
    help: restore it from its source
