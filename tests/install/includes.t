The check behind `make lint-includes` finds each kind of fault.

  $ includes() { mkdir -p src/${1%/*} && echo "#include \"$2\"" > src/$1; }
  $ includes base/up.c font/font.h
  $ includes cli/down.c base/str.h
  $ includes format/format.c format/pge/pge.h
  $ includes format/pge/other.c format/mugen/mugen.h
  $ includes format/pge/own.c format/pge/pge.h
  $ includes format/reader.h format/pge/pge.h
  $ includes syntax/sideways.c vfs/vfs.h
  $ includes new/file.c base/str.h
  $ mkdir -p src/{pipeline,font,diag/rules}; echo '.name = "newengine",' > src/font/engine.c
  $ printf 'is_pge();\n"NewEngine"\n' | tee src/diag/rules/own.def > src/pipeline/special.c
  $ $PYTHON $ROOT/scripts/check-includes src
  src/base/up.c:1: base may not include font
  src/format/pge/other.c:1: only the tables of formats may include another format
  src/format/reader.h:1: only the tables of formats may include another format
  src/new/file.c:1: 'new' is not among the layers in check-includes
  src/pipeline/special.c:1: pipeline may not name 'pge'
  src/pipeline/special.c:2: pipeline may not name 'NewEngine'
  src/syntax/sideways.c:1: syntax may not include vfs
  [1]
