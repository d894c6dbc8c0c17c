What bash is offered for the last word. tests/install/shells.t drives real bash, zsh and fish.

  $ eval "$(fntc completions bash)"
  $ offers() {
  >   COMP_WORDS=(fntc "$@") COMP_CWORD=$# COMPREPLY=()
  >   _fntc
  >   echo "[${COMPREPLY[*]}]"
  > }
  $ offers co
  [convert coverage completions]
  $ offers --
  [--jobs --max-memory --quiet --color --help --version]
  $ offers -j 4 convert --to mu
  [mugen mugen-fnt mugen-def1 mugen-loose]
  $ offers lint --format =
  [text json sarif junit github]
  $ offers info --format = j
  [json]
  $ offers explain padding-o
  [padding-overflow]

A folder that is named like a command is no command.

  $ offers convert -o lint --de
  [--depfile]

Each script has every option that a command's help lists.

  $ for shell in bash zsh fish powershell; do fntc completions $shell > $shell; done
  $ for command in $(offers '' | tr -d '[]'); do
  >   for option in $(fntc $command --help | sed -nE 's/^ +(-., )?--([a-z0-9-]+)( [^ ]+)?  .*/\2/p'); do
  >     echo $option >> options
  >     [[ $(offers $command --) == *--$option[]\ ]* ]] || echo "bash lacks $command --$option"
  >     sed -n "/^$command)/,/;;/p" zsh | grep -q -- "--$option[=[]" || echo "zsh lacks $command --$option"
  >     grep -q " $command' -l $option " fish || echo "fish lacks $command --$option"
  >     sed -n "/^ *'$command' = /,/^ *) }/p" powershell | grep -q "@('--$option'" || echo "powershell lacks $command --$option"
  >   done
  > done
  $ grep -c '^allow-loss$' options
  6

  $ fntc completions csh
  fntc: error: there are completions for bash, zsh, fish and powershell, not 'csh'
  [2]

A graphical front end gets the options that change a result, with the common ones first.

  $ fntc completions json | python3 -c '
  > import json, sys
  > controls = json.load(sys.stdin)["convert"]
  > by_name = {control["name"]: control for control in controls}
  > assert len(by_name) == len(controls) and not {"output", "force", "jobs"} & set(by_name)
  > print([control["label"] for control in controls[:3]], by_name["gap"]["label"], by_name["outline"]["range"])
  > for name in "to", "fill", "merge", "ink", "pow2":
  >     print(name, *(by_name[name][key] for key in ("kind", "repeats", "isForOutlines")), by_name[name]["choices"][:1])
  > print(by_name["to"]["formats"]["textplus"]["title"], *(by_name[name]["format"] for name in ("slot", "repack", "move-right", "gap")))'
  ['Format', 'Bank', 'Use it in TheXTech for'] None {'least': 0.0, 'most': 8.0, 'usual': 0.0, 'step': 1.0}
  to choice False False ['pge']
  fill characters True False ['ascii']
  merge file True False []
  ink colour False True []
  pow2 flag False False []
  SMBX2 textplus pge pge textplus None
