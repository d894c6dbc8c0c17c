actionlint accepts our workflows and the recipe of docs/ci.md.

  $ command -v actionlint > /dev/null || exit 80
  $ . "$ROOT"/tests/install/lib.sh
  $ paste_recipe .github/workflows/fonts.yml; cp "$ROOT"/.github/workflows/*.yml .github/workflows
  $ actionlint -no-color .github/workflows/*.yml
