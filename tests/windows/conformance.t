A conformance run for each family of sources, where the real fonts and their records are at hand.

  $ conform() { "$ROOT"/../shared/conformance/run "$(command -v fntc)" convert "$@" > log || cat log; }
  $ test -d "$ROOT"/../shared/conformance || exit 80
  $ conform corpus/mugen pge
  $ conform corpus/pge bmfont
  $ conform corpus/bmfont pge
