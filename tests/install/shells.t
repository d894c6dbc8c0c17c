The completions, as real shells use them. A | stands for the tab key.

  $ mkdir -p home/.config/fish/completions home/.local/share/fish/generated_completions work
  $ fntc completions bash > home/bash
  $ fntc completions zsh > home/_fntc
  $ fntc completions fish > home/.config/fish/completions/fntc.fish
  $ cd work && touch zinc.def
  $ press_tab() {
  >   timeout 120 $PYTHON $ROOT/tests/install/press_tab.py "$@" <<END
  > fntc conv|
  > fntc --vers|
  > fntc --color nev| -q conv| --allow-l|
  > fntc convert zi| --to atl|
  > fntc convert --to=bmfont-x| --merge=zi|
  > fntc convert --merge zi| -o zi|
  > fntc convert --scale zi|
  > fntc convert -o lint --deny-w|
  > fntc lint --deny-w| --format sa| --ignore duplicate-k|
  > fntc info --format sa|
  > fntc explain map-br|
  > fntc explain zi|
  > fntc completions z|
  > END
  > }
  $ press_tab bash 'source ~/bash' | tee ../expected
  fntc convert
  fntc --version
  fntc --color never -q convert --allow-loss
  fntc convert zinc.def --to atlas
  fntc convert --to=bmfont-xml --merge=zinc.def
  fntc convert --merge zinc.def -o zinc.def
  fntc convert --scale zi
  fntc convert -o lint --deny-w
  fntc lint --deny-warnings --format sarif --ignore duplicate-key
  fntc info --format sa
  fntc explain map-bracket
  fntc explain zi
  fntc completions zsh
  $ press_tab zsh 'fpath=(~ $fpath); autoload compinit; compinit -u -D' | diff ../expected -
  $ press_tab fish true | diff ../expected -
