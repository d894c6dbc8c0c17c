After any sequence of edits, renames and moves, a build gives what a build from nothing gives.

  $ . "$ROOT"/tests/cli/support/common.sh
  $ ember fonts; mugen_fonts fonts v1
  $ for seed in 1 2; do "$PYTHON" -S "$ROOT"/tests/cli/support/shuffle_project.py $seed 15 fonts; done
  15 builds agree
  15 builds agree
