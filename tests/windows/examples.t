The examples of the help and the manual run in cmd, but for those that say that they are for bash.
Each comes in a variable, because a batch file is not read as UTF-8.

  $ cat > in-cmd <<'END'
  > #!/bin/bash
  > line=$(mktemp --suffix=.bat); folder=$(dirname "$WINDOWS_FNTC")
  > printf '@path Z:%s\r\n@%%EXAMPLE%%\r\n@exit %%errorlevel%%\r\n' "${folder//\//\\}" > "$line"
  > EXAMPLE=$1 exec wine cmd /c "Z:${line//\//\\}"
  > END
  $ chmod +x in-cmd; export OTHER_SHELL=$PWD/in-cmd
  $ . "$ROOT"/tests/cli/docs/pages.sh
  $ run_manual; run_help

cmd hands single quotes on, and --exclude takes them off.

  $ cd start; ../in-cmd "fntc lint old fonts --exclude 'sm*'" | tail -n 1
  2 fonts: no problems
