A baseline records the findings that a pack has today, so that only new ones fail.

  $ . "$ROOT"/tests/cli/support/common.sh; . "$ROOT"/tests/cli/support/games.sh
  $ motif 'font2 = gone.def\n[Title Info]\na.font = 1,7\nb.font = 5'
  $ fntc lint g --write-baseline known.json; cat known.json
  known.json: recorded 1 error and 1 warning; lint --baseline reports only new ones
  {
    "fntc-baseline": 1,
    "findings": [
      {"file": "g/data/system.def", "rule": "missing-bank", "text": "a.font = 1,7", "message": "ember.def has no bank 7, so this is drawn in the colours of bank 0"},
      {"file": "g/data/system.def", "rule": "missing-file", "text": "font2 = gone.def", "message": "the font 'gone.def' is not there, so the engine cannot load it"}
    ]
  }
  $ fntc lint g --baseline known.json --deny-warnings
  g: M.U.G.E.N game, checked against g/data/system.def
  1 font: no problems, 1 note (see --notes); 2 known from the baseline

Findings stay known when lines move or are indented, and from another folder. A reworded message does
not count either.

  $ sed -i '1i; a new line' g/data/system.def; sed -i 's/^a.font = /  a.font=/' g/data/system.def; sed -i 's/is not there/is absent/' known.json
  $ (cd g/data; fntc lint .. --baseline ../../known.json --deny-warnings 2>&1 | tail -n 1)
  1 font: no problems, 1 note (see --notes); 2 known from the baseline

A new finding fails, even on a line like a known one. One that is gone is counted.

  $ printf '[Select Info]\na.font = 1,7\n' >> g/data/system.def; sed -i /gone/d g/data/system.def
  $ fntc lint g --baseline known.json --deny-warnings
  g/data/system.def:8:12: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
      8 | a.font = 1,7
        |            ^
    help: g/font/ember.def has the banks 0 to 3; to add this one, in red: fntc convert g/font/ember.def --add-bank "7=FF4040" --to mugen -o tinted --engine mugen
  
  g: M.U.G.E.N game, checked against g/data/system.def
  1 font: 0 errors, 1 warning, 1 note (see --notes); 1 known from the baseline
  1 of the baseline's findings did not occur; --write-baseline renews it
  [1]

Writing replaces only a baseline, and nothing is written for a wrong call.

  $ fntc lint g --write-baseline known.json -q; grep -c rule known.json
  2
  $ fntc lint nothing --write-baseline known.json; grep -c rule known.json
  nothing: error: no such file or folder
  2
  $ status fntc lint g --write-baseline g/data/system.def 2>&1 | tail -n 1; head -n 1 g/data/system.def
  exit 2
  ; a new line

This one was written by 0.2.0, and every later release must read it.

  $ ember stored; cd stored; printf '[FNT v2]\n[Def]\nType = bitmap\nSize = 8x,14\nSpacinng = 1\nFile = ember.sff\n' > a.def
  $ cat > k.json <<'END'
  > {
  >   "fntc-baseline": 1,
  >   "findings": [
  >     {"file": "a.def", "rule": "bad-number", "text": "Size = 8x,14", "message": "this is not a whole number: the engine reads it as 8"},
  >     {"file": "a.def", "rule": "unknown-key", "text": "Spacinng = 1", "message": "the engine ignores the unknown key 'Spacinng'"}
  >   ]
  > }
  > END
  $ fntc lint a.def --baseline k.json --deny-warnings
  1 font: no problems; 2 known from the baseline

The cap on a report hides no new finding, from lint or from build. Where the report is full, nothing is excused.

  $ seq -f 'Spacinng = %g' 1100 >> a.def; fntc lint a.def --write-baseline k.json
  k.json: recorded 0 errors and 1102 warnings; lint --baseline reports only new ones
  $ printf '[a]\ninput = a.def\nto = pge\noutput = out\n[lint]\nbaseline = k.json\ndeny-warnings = true\n' > fntc.ini; fntc build -q 2>/dev/null
  $ echo 'Ofset = 1' >> a.def; fntc lint a.def 2>&1 | grep warning:; fntc build -q 2>/dev/null
  a.def:1107:1: warning: the engine ignores the unknown key 'Ofset' [unknown-key]
  [1]
  $ seq -f 'Spacinng = %g' 900 >> a.def; cp a.def b.def; fntc lint a.def b.def --write-baseline k.json -q
  $ fntc lint a.def b.def -j1 --max-memory 16 2>&1 | grep -c 'report is full'; cd ..
  1

A file that is no baseline is refused, and nothing of it is printed.

  $ echo 'password' > secret; echo '{"fntc-baseline": 2}' > later.json; sed 's/"rule"/"rool"/' known.json > damaged.json; head -n 4 known.json > cut.json
  $ for file in secret later.json damaged.json cut.json absent.json; do status fntc lint g --baseline $file 2>&1 | grep -v help; done
  secret: error: this is no baseline
  exit 2
  later.json: error: a later release of fntc wrote this baseline
  exit 2
  damaged.json: error: this baseline is damaged at line 4
  exit 2
  cut.json: error: this baseline is damaged at line 5
  exit 2
  absent.json: error: there is no such baseline
  exit 2

--exclude leaves fonts and game files out. A font that is left out is not missing.

  $ motif 'fight = bars/fight.def\n[Title Info]\na.font = 1,7'; put g/data/bars/fight.def '[Files]\nfont1 = gone.def'; put g/old/broken.def '[FNT v2]\n[Def]\nFile = gone.sff'
  $ found | grep -o '^[^:]*\|\[missing-.*' | paste -sd' '
  g/data/bars/fight.def [missing-file] g/data/system.def [missing-bank] g/old/broken.def [missing-size] g/old/broken.def [missing-file] g/old/broken.def
  $ found g --exclude old --exclude data/bars
  g/data/system.def:5:12: warning: ember.def has no bank 7, so this is drawn in the colours of bank 0 [missing-bank]
  $ found g --exclude old --exclude 'fight.*' --exclude 'ember.*'

All three work in fntc.ini, where paths count from that file.

  $ mkdir project; mv g project; put project/fntc.ini '[lint]\ninput = g\nexclude = g/old\nwrite-baseline = known.json'
  $ fntc lint --project project/fntc.ini
  project/known.json: recorded 1 error and 1 warning; lint --baseline reports only new ones
  $ sed -i s/write-// project/fntc.ini; (cd project; status fntc lint 2>&1 | tail -n 2)
  1 font: no problems; 2 known from the baseline
  exit 0
