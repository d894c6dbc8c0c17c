The recipes of docs/ci.md, with the Linux archive.

  $ . $ROOT/tests/install/lib.sh
  $ export FNTC_URL=file://$(echo "$RELEASE"/*.tar.gz) GITHUB_PATH=$PWD/github-path
  $ mkdir game && cd game
  $ mkdir fonts && cp $TESTDATA/ember/ember.{def,sff} $TESTDATA/mugen/lz5.{def,sff} fonts
  $ break_font() { sed 's/ember.sff/absent.sff/' fonts/ember.def > fonts/broken.def; }

  $ commands() { $PYTHON -c "import yaml; y = yaml.safe_load(open('$1')); print(*$2, sep='\n')"; }
  $ paste_recipe .github/workflows/fonts.yml
  $ commands .github/workflows/fonts.yml '(s.get("run", "") for s in y["jobs"]["fonts"]["steps"])' > github
  $ paste_recipe .gitlab-ci.yml
  $ commands .gitlab-ci.yml 'y["fonts"]["script"]' > gitlab

Sound fonts are converted.

  $ for service in github gitlab; do rm -rf ~/.local; quietly sh -e $service && echo dist/fonts/*.font.ini; rm -r dist; done
  dist/fonts/ember.font.ini dist/fonts/lz5.font.ini
  dist/fonts/ember.font.ini dist/fonts/lz5.font.ini

A broken one fails the job, after the reports are written.

  $ break_font
  $ sh -e github 2>/dev/null
  ::error file=fonts/broken.def,line=*,title=missing-file::* (glob)
  [1]
  $ $PYTHON -c 'import json; print(*(r["ruleId"] for r in json.load(open("fonts.sarif"))["runs"][0]["results"] if r["level"] == "error"))'
  missing-file
  $ sh -e gitlab 2>/dev/null
  [1]
  $ grep -c '<failure' fonts.xml
  1
  $ test ! -e dist

pre-commit stops a commit until the font is gone.

  $ paste_recipe .pre-commit-config.yaml
  $ git -c init.defaultBranch=main init -q && git add fonts .pre-commit-config.yaml
  $ quietly pre-commit install
  $ commit() { git -c user.name=Test -c user.email=test@example.invalid commit -qm Fonts; }
  $ commit 2>&1 | grep -oE 'Failed|missing-file'
  Failed
  missing-file
  $ git rm -qf fonts/broken.def && commit
  fntc lint*Passed (glob)

It also stops a commit that only deletes a font's sprites.

  $ git rm -q fonts/lz5.sff && commit 2>&1 | grep -oE 'Failed|missing-file'
  Failed
  missing-file
  $ git reset -q --hard

make and ninja rebuild a font when its sprites are newer, and then rest.

  $ paste_recipe Makefile && paste_recipe build.ninja
  $ rebuilds() { echo "$1:" $($1 2>&1 | grep -o '^fonts/.*\.def'); }
  $ rebuilds make; rebuilds make
  make: fonts/ember.def fonts/lz5.def
  make:
  $ touch -d 2001-01-01 fonts/* && touch -d 2002-01-01 out/* && touch -d 2003-01-01 fonts/ember.sff
  $ rebuilds make; rebuilds make
  make: fonts/ember.def
  make:

  $ rm -r out
  $ rebuilds ninja; rebuilds ninja
  ninja: fonts/ember.def
  ninja:
  $ touch -d 2002-01-01 out/*
  $ rebuilds ninja; rebuilds ninja
  ninja: fonts/ember.def
  ninja:

Other sprites replace the old output.

  $ cp $TESTDATA/mugen/linked.sff fonts/ember.sff
  $ touch -d 2002-01-01 out/* && make 2>&1 | grep verified | grep ember
  fonts/ember.def -> out/ember.font.ini: 5 glyphs, * (glob)
