What `make release` wrote.

  $ version=$(fntc --version | cut -d' ' -f2)
  $ (cd "$RELEASE" && sha256sum --check SHA256SUMS && ls) | sed "s/$version/VERSION/"
  fntc-VERSION-linux-x86_64.tar.gz: OK
  fntc-VERSION-sources.tar: OK
  fntc-VERSION-windows-x86_64.zip: OK
  fntc-VERSION.tgz: OK
  fntc-VERSION.html: OK
  SHA256SUMS
  fntc-VERSION-linux-x86_64.tar.gz
  fntc-VERSION-sources.tar
  fntc-VERSION-windows-x86_64.zip
  fntc-VERSION.html
  fntc-VERSION.tgz
  $ mkdir linux sources; unzip -q "$RELEASE"/*.zip -d windows
  $ tar -xzf "$RELEASE"/*.tar.gz -C linux --strip-components=1; tar -xf "$RELEASE"/*.tar -C sources --strip-components=1
  $ find linux -type f ! -path '*/docs/*' -printf '%m %P\n' | sort
  644 share/bash-completion/completions/fntc
  644 share/doc/fntc/CHANGELOG.md
  644 share/doc/fntc/LICENSES.txt
  644 share/doc/fntc/README.md
  644 share/fish/vendor_completions.d/fntc.fish
  644 share/man/man1/fntc.1
  644 share/man/man5/fntc-formats.5
  644 share/zsh/site-functions/_fntc
  755 bin/fntc
  $ ls windows
  LICENSES.txt
  fntc-completion.ps1
  fntc.exe
  manual

It installs as docs/install.md says.

  $ (. "$ROOT"/tests/install/lib.sh && follow_install_page "$RELEASE" 'On Linux' && main_job fntc)
  ember/ember.def -> out/ember.font.ini: 94 glyphs, bank 0 of 4, verified

The Windows program needs only what Windows has, and the Linux program nothing.

  $ x86_64-w64-mingw32-objdump -p windows/fntc.exe | sed -n 's/.*DLL Name: //p'
  ADVAPI32.dll
  KERNEL32.dll
  msvcrt.dll
  $ readelf -ld linux/bin/fntc | grep -E 'NEEDED|INTERP'
  [1]

Each library has its notice, and those under the LGPL their source.

  $ libraries() { sed -n '/^fntc is under/,/^The notice/s/^    \([^ ]*\) .*/\1/p' "$1" | xargs; }
  $ libraries linux/share/doc/fntc/LICENSES.txt
  brotli bzip2 freetype glibc jansson libdeflate libpng1.6 libstb libunistring libxml2 libzip qoi xxhash zlib
  $ libraries windows/LICENSES.txt
  brotli bzip2 freetype jansson libdeflate libpng1.6 libstb libunistring libxml2 libzip qoi xxhash zlib mingw-w64
  $ tar -xzf "$RELEASE"/*.tgz; libraries package/LICENSES.txt
  brotli bzip2 freetype jansson libdeflate libpng1.6 libstb libunistring libxml2 libzip qoi xxhash zlib emscripten
  $ grep -oE '(GNU LESSER GENERAL PUBLIC LICENSE|Version [0-9.]+, [0-9A-Za-z ]+)' linux/share/doc/fntc/LICENSES.txt |
  >   grep -A1 LESSER | grep -o 'Version [0-9.]*' | sort -u
  Version 2.1
  Version 3
  $ for library in glibc libunistring; do
  >   built=$(sed -n "s/^    $library //p" linux/share/doc/fntc/LICENSES.txt)
  >   ls sources/libraries/${library}_{$built.dsc,$built.debian.tar.xz,*.orig.tar.xz} | wc -l
  > done
  3
  3

The manual has every page, and each link in it leads somewhere.

  $ diff <(cd "$ROOT"/docs && ls *.md | sed 's/md$/html/') <(cd windows/manual/docs && ls *.html)
  $ "$PYTHON" - <<'END'
  > import pathlib, re
  > for page in pathlib.Path("windows/manual").rglob("*.html"):
  >     links = re.findall(r'(?:href|src)="([^":#]*)(?:#([^"]*))?"', re.sub(r"<code.*?</code>", "", page.read_text(), flags=re.S))
  >     assert len(links) > 5, page
  >     for path, anchor in links:
  >         target = page.parent / path if path else page
  >         if not target.is_file() or (anchor and f'id="{anchor}"' not in target.read_text()):
  >             print(page, path, anchor)
  > END
