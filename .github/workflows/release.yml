# Builds and tests the archives of a tag such as v1.2.3, attaches them to its release, and
# publishes the page.
name: release
on:
  push:
    tags: ['v*']
permissions:
  contents: read
jobs:
  build:
    runs-on: ubuntu-latest
    container: buildpack-deps:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: scripts/setup ci
      - run: make -s release
      - name: The tag names the program's version
        run: test "$(build/static/fntc --version)" = "fntc ${GITHUB_REF_NAME#v}"
      - run: make -s check-release check-rebuild check-windows check-npm check-install
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: build/release/
          if-no-files-found: error

  # The one place where the program meets a real Windows.
  windows:
    needs: build
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: release
          path: release
      - run: Expand-Archive (Get-Item release\*.zip) program
      - run: .\program\fntc.exe convert 'testdata\ember\*.def' --to pge -o 出力
      - run: .\program\fntc.exe convert testdata\ember --to pge -o 出力 --scale 2 --force
      - run: .\program\fntc.exe 出力

  publish:
    needs: [build, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: sha256sum --check SHA256SUMS
      # A release that was made on the web site is there already.
      - run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber fntc-* SHA256SUMS

  # The repository's settings must name GitHub Actions as the source of Pages, and let tags deploy.
  pages:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: mkdir site && cp fntc-*.html site/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
