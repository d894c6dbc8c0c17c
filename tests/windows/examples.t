The examples of the help and the manual run in cmd, but for those that say that they are for bash.

  $ cat > in-cmd <<'END'
  > #!/bin/bash
  > line=$(mktemp --suffix=.bat); folder=$(dirname "$WINDOWS_FNTC")
  > printf '@chcp 65001 > nul\r\n@path Z:%s\r\n@%s\r\n@exit %%errorlevel%%\r\n' "${folder//\//\\}" "${1//%/%%}" > "$line"
  > exec wine cmd /c "Z:${line//\//\\}"
  > END
  $ chmod +x in-cmd; export OTHER_SHELL=$PWD/in-cmd
  $ . "$ROOT"/tests/cli/docs/pages.sh
  $ run_manual; run_help

cmd hands single quotes on, and --exclude takes them off.

  $ cd start; ../in-cmd "fntc lint old fonts --exclude 'sm*'" | tail -n 1
  2 fonts: no problems
