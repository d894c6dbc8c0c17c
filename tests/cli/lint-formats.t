The five forms of the lint report.

  $ . "$ROOT"/tests/cli/lint/fonts.sh

An error with a related place, a note, a warning in binary data, and a healthy font.

  $ entries '0-0 = "A"\n0-0 = "a23"'; sprites mixed.sff; fnt_map A
  $ fntc lint . --format json
  {
    "diagnostics": [
      {
        "rule": "hidden-ink",
        "severity": "note",
        "file": "mixed.sff",
        "line": null,
        "column": null,
        "offset": 544,
        "message": "sprite 0,65 is a PNG or true colour, so it is not drawn in M.U.G.E.N 1.0",
        "help": "with at most 255 solid colours, write it anew: fntc convert f.def --to mugen -o out",
        "remedies": [
          {
            "action": "run",
            "arguments": [
              "convert",
              "f.def",
              "--to",
              "mugen",
              "-o",
              "out"
            ],
            "asks": []
          }
        ],
        "fixable": false
      },
      {
        "rule": "mixed-colour",
        "severity": "warning",
        "file": "mixed.sff",
        "line": null,
        "column": null,
        "offset": 544,
        "message": "'A' is true colour and 'B' is indexed, so the one is garbled after the other in Ikemen GO 0.99",
        "help": "write it anew: fntc convert f.def --to mugen -o out",
        "remedies": [
          {
            "action": "run",
            "arguments": [
              "convert",
              "f.def",
              "--to",
              "mugen",
              "-o",
              "out"
            ],
            "asks": []
          }
        ],
        "fixable": false
      },
      {
        "rule": "duplicate-key",
        "severity": "error",
        "file": "m.ini",
        "line": 7,
        "column": 1,
        "message": "the key '0-0' is used again, so the engine loses 'A'",
        "help": "to share the cell, write this key as 0-0-1",
        "remedies": [],
        "fixable": true,
        "related": {
          "message": "the earlier use",
          "file": "m.ini",
          "line": 6,
          "column": 1
        }
      },
      {
        "rule": "ink-in-padding",
        "severity": "note",
        "file": "m.ini",
        "line": 7,
        "column": 1,
        "message": "the ink of 'a' reaches 1 px into its padding, where the engine draws it over the neighbour",
        "help": null,
        "remedies": [],
        "fixable": false
      }
    ],
    "summary": {
      "fonts": 3,
      "errors": 1,
      "warnings": 1,
      "notes": 2,
      "silenced": 0,
      "known": 0,
      "passed_over": 0
    }
  }
  3 fonts: 1 error, 1 warning, 2 notes (see --notes); --fix repairs 1
  [1]
  $ fntc lint . --format github --notes
  ::notice file=mixed.sff,title=hidden-ink::mixed.sff: byte 544: sprite 0,65 is a PNG or true colour, so it is not drawn in M.U.G.E.N 1.0%0Ahelp: with at most 255 solid colours, write it anew: fntc convert f.def --to mugen -o out
  ::warning file=mixed.sff,title=mixed-colour::mixed.sff: byte 544: 'A' is true colour and 'B' is indexed, so the one is garbled after the other in Ikemen GO 0.99%0Ahelp: write it anew: fntc convert f.def --to mugen -o out
  ::error file=m.ini,line=7,col=1,endColumn=4,title=duplicate-key::m.ini:7:1: the key '0-0' is used again, so the engine loses 'A'%0Ahelp: to share the cell, write this key as 0-0-1
  ::notice file=m.ini,line=7,col=1,endColumn=12,title=ink-in-padding::m.ini:7:1: the ink of 'a' reaches 1 px into its padding, where the engine draws it over the neighbour
  3 fonts: 1 error, 1 warning, 2 notes; --fix repairs 1
  [1]
  $ fntc lint . --format junit -q
  <?xml version="1.0" encoding="UTF-8"?>
  <testsuites name="fntc lint" tests="3" failures="1">
    <testsuite name="fntc lint" tests="3" failures="1" errors="0">
      <testcase classname="fntc.lint" name="f.def" file="f.def">
        <system-out>mixed.sff: byte 544: warning: 'A' is true colour and 'B' is indexed, so the one is garbled after the other in Ikemen GO 0.99 [mixed-colour]
    help: write it anew: fntc convert f.def --to mugen -o out
  
  </system-out>
      </testcase>
      <testcase classname="fntc.lint" name="f.fnt" file="f.fnt"/>
      <testcase classname="fntc.lint" name="f.font.ini" file="f.font.ini">
        <failure type="duplicate-key" message="the key '0-0' is used again, so the engine loses 'A'">m.ini:7:1: error: the key '0-0' is used again, so the engine loses 'A' [duplicate-key]
      7 | 0-0 = &quot;a23&quot;
        | ^~~
  m.ini:6:1: note: the earlier use
      6 | 0-0 = &quot;A&quot;
        | ^~~
    help: to share the cell, write this key as 0-0-1 (lint --fix does)
  
  </failure>
      </testcase>
    </testsuite>
  </testsuites>
  [1]
  $ fntc lint . --format junit -q --deny-warnings | grep -c '<failure'
  2
  $ fntc lint . --format sarif -q --notes | "$PYTHON" -c '
  > import json, sys
  > log = json.load(sys.stdin)
  > (run,) = log["runs"]
  > print(log["version"], run["tool"]["driver"]["name"], run["columnKind"])
  > for result in run["results"]:
  >     rule = run["tool"]["driver"]["rules"][result["ruleIndex"]]
  >     print(result["ruleId"], rule["id"], result["level"], result["message"]["text"])
  >     for place in result["locations"] + result.get("relatedLocations", []):
  >         print(" ", *place["physicalLocation"].values())'
  2.1.0 fntc unicodeCodePoints
  hidden-ink hidden-ink note sprite 0,65 is a PNG or true colour, so it is not drawn in M.U.G.E.N 1.0 (at byte 544). Help: with at most 255 solid colours, write it anew: fntc convert f.def --to mugen -o out
    {'uri': 'mixed.sff'} {'startLine': 1, 'startColumn': 1, 'endLine': 1, 'endColumn': 1, 'byteOffset': 544}
  mixed-colour mixed-colour warning 'A' is true colour and 'B' is indexed, so the one is garbled after the other in Ikemen GO 0.99 (at byte 544). Help: write it anew: fntc convert f.def --to mugen -o out
    {'uri': 'mixed.sff'} {'startLine': 1, 'startColumn': 1, 'endLine': 1, 'endColumn': 1, 'byteOffset': 544}
  duplicate-key duplicate-key error the key '0-0' is used again, so the engine loses 'A'; see [the earlier use](1). Help: to share the cell, write this key as 0-0-1
    {'uri': 'm.ini'} {'startLine': 7, 'startColumn': 1, 'endLine': 7, 'endColumn': 4}
    {'uri': 'm.ini'} {'startLine': 6, 'startColumn': 1, 'endLine': 6, 'endColumn': 4}
  ink-in-padding ink-in-padding note the ink of 'a' reaches 1 px into its padding, where the engine draws it over the neighbour
    {'uri': 'm.ini'} {'startLine': 7, 'startColumn': 1, 'endLine': 7, 'endColumn': 12}

GitHub requires more than the standard does. The fingerprint of a line is the one that its upload action works out, and
stays when the line moves. A finding without a line has none.

  $ cat > ../github.py <<'EOF'
  > import json, sys
  > (run,) = json.load(sys.stdin)["runs"]
  > for rule in run["tool"]["driver"]["rules"]:
  >     assert all(0 < len(rule[part]["text"]) <= 1000 for part in ("shortDescription", "fullDescription", "help")), rule
  > for result in run["results"][:3]:
  >     print(result["ruleId"], result.get("partialFingerprints", {}).get("primaryLocationLineHash"))
  > print(len(run["results"]), run.get("invocations"))
  > EOF
  $ fntc lint . --format sarif -q | "$PYTHON" ../github.py
  mixed-colour None
  duplicate-key c4ad435e7e7082d1:1
  2 None
  $ sed -i '1i ; a new line' m.ini; fntc lint . --format sarif -q | "$PYTHON" ../github.py
  mixed-colour None
  duplicate-key c4ad435e7e7082d1:1
  2 None

It takes 25,000 results at most, so the gravest are kept.

  $ mkdir ../many; cp m.ini t.png f.font.ini ../many; { cat f.font.ini; seq -f 'key%g = 1' 1000 | sed '1i [font]'; } > ../one.ini
  $ for n in {10..35}; do cp ../one.ini ../many/$n.font.ini; done
  $ fntc lint ../many --format sarif -q --notes --ignore duplicate-font-name | "$PYTHON" ../github.py | tail -1
  25000 [{'executionSuccessful': True, 'toolExecutionNotifications': [{'level': 'warning', 'message': {'text': '1002 findings are left out, as GitHub takes no more than 25000'}}]}]

A clean run is still a whole document.

  $ fntc lint f.fnt -q --format json | tr -d ' \n'; echo
  {"diagnostics":[],"summary":{"fonts":1,"errors":0,"warnings":0,"notes":0,"silenced":0,"known":0,"passed_over":0}}
  $ fntc lint f.fnt -q --format sarif | grep results; fntc lint f.fnt -q --format github
        "results": []

Names stay text. Here two fonts with one hostile name lie in a folder with another.

  $ remove_fonts; folder=$'a "q" \'%0A<&]]>::,{0}[x]\n\033[31m\xff'; mkdir "$folder"
  $ profile '[font]\nname = "\\"%s<b>&::error::{0}[a](b)\\n\033[2J\xff\\""\ntables = 1\n[tables]\ntable1 = m.ini'
  $ cp f.font.ini g.font.ini; mv ./*.ini "$folder"; cp t.png "$folder"
  $ lint() { fntc lint "$folder" --ignore unescaped-backslash -q --format "$1"; }
  $ lint text
  a "q" '%0A<&]]>::,{0}[x]\x0A\x1B[31m\xFF/g.font.ini:2:8: error: another font in this folder is also named '"%s<b>&::error::{0}[a](b)\x0A\x1B[2J\xFF"': TheXTech loads only the later one, and Moondust the earlier [duplicate-font-name]
      2 | name = "\"%s<b>&::error::{0}[a](b)\n\x1B[2J\xFF\""
        |        ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  a "q" '%0A<&]]>::,{0}[x]\x0A\x1B[31m\xFF/f.font.ini:2:8: note: the earlier font
      2 | name = "\"%s<b>&::error::{0}[a](b)\n\x1B[2J\xFF\""
        |        ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    help: give each font its own name
  
  [1]
  $ lint github
  ::error file=a "q" '%250A<&]]>%3A%3A%2C{0}[x]\x0A\x1B[31m\xFF/g.font.ini,line=2,col=8,endColumn=45,title=duplicate-font-name::a "q" '%250A<&]]>::,{0}[x]\x0A\x1B[31m\xFF/g.font.ini:2:8: another font in this folder is also named '"%25s<b>&::error::{0}[a](b)\x0A\x1B[2J\xFF"': TheXTech loads only the later one, and Moondust the earlier%0Ahelp: give each font its own name
  [1]
  $ for format in json sarif junit; do lint $format > ../$format; done
  [1]
  $ "$PYTHON" - "$folder" <<'EOF'
  > import json, os, sys, urllib.parse, xml.etree.ElementTree as xml
  > (found,) = json.load(open("../json", encoding="ascii"))["diagnostics"]
  > print(ascii(found["file"]), ascii(found["message"]), sep="\n")
  > (result,) = json.load(open("../sarif", encoding="ascii"))["runs"][0]["results"]
  > uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
  > print(uri, os.path.exists(urllib.parse.unquote_to_bytes(uri)), ascii(result["message"]["text"]), sep="\n")
  > for case in xml.parse("../junit").iter("testcase"):
  >     print(ascii(case.get("name")), [child.tag for child in case])
  > EOF
  'a "q" \'%0A<&]]>::,{0}[x]\n\x1b[31m\ufffd/g.font.ini'
  'another font in this folder is also named \'"%s<b>&::error::{0}[a](b)\n\x1b[2J\ufffd"\': TheXTech loads only the later one, and Moondust the earlier'
  a%20%22q%22%20%27%250A%3C%26%5D%5D%3E%3A%3A%2C%7B0%7D%5Bx%5D%0A%1B%5B31m%FF/g.font.ini
  True
  'another font in this folder is also named \'"%s<b>&::error::{{0}}\\[a\\](b)\n\x1b\\[2J\ufffd"\': TheXTech loads only the later one, and Moondust the earlier; see [the earlier font](1). Help: give each font its own name'
  'a "q" \'%0A<&]]>::,{0}[x]\\x0A\\x1B[31m\\xFF/f.font.ini' []
  'a "q" \'%0A<&]]>::,{0}[x]\\x0A\\x1B[31m\\xFF/g.font.ini' ['failure']
