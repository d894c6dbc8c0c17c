What PowerShell offers for the last word. It is the PowerShell of Linux, with the script of the Windows archive.

  $ command -v pwsh > /dev/null || exit 80
  $ unzip -q "$RELEASE"/*.zip fntc-completion.ps1; touch zinc.def; ln -s "$(command -v fntc)" fntc.exe
  $ cat > press-tab.ps1 <<'END'
  > Set-StrictMode -Version Latest
  > . ./fntc-completion.ps1
  > foreach ($line in $input) {
  >     "$line -> " + ((TabExpansion2 $line $line.Length).CompletionMatches.ForEach('CompletionText') -join ' ')
  > }
  > END
  $ HOME=$PWD POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off pwsh -NoProfile -File press-tab.ps1 <<'END' | sed 's/ *$//'
  > fntc conv
  > ./fntc.exe --vers
  > fntc zi
  > fntc --color nev
  > fntc -q convert --allow-l
  > fntc convert zi
  > fntc convert zinc.def --to atl
  > fntc convert --to=bmfont-x
  > fntc convert --merge zinc.def -o zi
  > fntc convert --scale zi
  > fntc convert -o lint --deny-w
  > fntc lint --format sa
  > fntc lint --ignore duplicate-k
  > fntc info --format sa
  > fntc explain map-br
  > fntc completions p
  > END
  fntc conv -> convert
  ./fntc.exe --vers -> --version
  fntc zi -> ./zinc.def
  fntc --color nev -> never
  fntc -q convert --allow-l -> --allow-loss
  fntc convert zi -> ./zinc.def
  fntc convert zinc.def --to atl -> atlas
  fntc convert --to=bmfont-x -> --to=bmfont-xml
  fntc convert --merge zinc.def -o zi -> ./zinc.def
  fntc convert --scale zi -> zi
  fntc convert -o lint --deny-w -> --deny-w
  fntc lint --format sa -> sarif
  fntc lint --ignore duplicate-k -> duplicate-key
  fntc info --format sa -> sa
  fntc explain map-br -> map-bracket
  fntc completions p -> powershell
