`fntc explain` tells what a rule means.

  $ fntc explain map-bracket
  map-bracket (error): A literal `[` entry ends [Map] early
  
  Any line that starts with `[` ends the section, so that character and all after
  it are lost. convert prints it and goes on. lint --fix repairs the certain
  cases.
  
  Example:
      [ 120 4
  
  Fix: Write 0x5B.
  $ fntc explain map-bracket --format markdown
  ### map-bracket
  
  **A literal `[` entry ends [Map] early.** (error) convert prints it and goes on. lint --fix repairs the certain cases.
  
  Any line that starts with `[` ends the section, so that character and all after it are lost.
  
      [ 120 4
  
  Fix: Write 0x5B.
  $ fntc explain map-brackets
  fntc: error: there is no rule 'map-brackets'
    help: did you mean 'map-bracket'?
  [2]
  $ fntc explain nonsense
  fntc: error: there is no rule 'nonsense'
    help: to list them: fntc explain
  [2]

Without a rule it lists them all, by topic, within 80 columns.

  $ fntc explain > list; grep '^[A-Z]' list; awk 'length > 80' list
  Any font
  PGE
  MUGEN
  BMFont
  SMBX2 textplus
  TrueType
  Whole games
  Converting and running

The rules that scripts rely on keep their severities.

  $ grep -E '^  (duplicate-(key|char)|padding-.*|cell-.*|ini-syntax|missing-file|system-font|file-case|map-(bracket|semicolon)) ' list | awk '{print $1, $2}'
  missing-file error
  file-case error
  duplicate-char warning
  cell-outside-image warning
  duplicate-key error
  padding-overflow error
  padding-too-long warning
  padding-above-nine note
  cell-outside-grid error
  cell-size-mismatch warning
  ini-syntax error
  map-bracket error
  map-semicolon warning
  system-font warning

The rules page is current. `make docs` rewrites it.

  $ fntc explain --format markdown | diff - "$ROOT"/docs/rules.md

The rules that offer a fix. A new one needs a case in lint-fix.t.

  $ awk '/^### / {rule = $2} /--fix repairs the certain/ {print rule}' "$ROOT"/docs/rules.md | xargs -n 6
  file-case duplicate-char line-ends lookalike duplicate-key ini-syntax
  table-count section-name empty-entry unescaped-backslash unescaped-quote inline-comment
  map-bracket map-semicolon map-multibyte fixed-zero-width quoted-file fnt-header
  fnt-bom text-bom record-count lua-error

Every rule that the formats page names exists.

  $ sed -n 's/^\.Pq Cm \([a-z0-9-]*\).*/\1/p' "$ROOT"/man/fntc-formats.5 | sort -u > named
  $ awk '{print $1}' list | sort -u | comm -23 named -; grep -c map-bracket named
  1
