"""The licences file of a program, from the copyright files of Debian's packages."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LGPL = ("glibc", "libunistring")
COMMON_LICENCES = Path("/usr/share/common-licenses")
# What stands in the place of glibc.
RUNTIMES = {
    "windows": ("mingw-w64 runtime", Path("/usr/share/doc/mingw-w64-common/copyright")),
    "wasm": ("emscripten runtime", Path("/usr/share/doc/emscripten/copyright")),
}

PREFACE = """\
fntc is under the MIT licence. The program holds code of these libraries, built from Debian's packages:

{libraries}

The notice of each follows, and then the licences that those refer to. A notice covers its whole
package, also files that are not in this program. Where one offers a choice, fntc takes the FreeType
Licence for FreeType, the LGPL for libunistring, and the MIT licence for stb.

Portions of this software are copyright (C) The FreeType Project (www.freetype.org). All rights
reserved. GCC's support library is used under the GCC Runtime Library Exception.

Under the GNU Lesser General Public License: {lesser}.
You may change such a library, link fntc with your version, and reverse engineer the program to debug
your changes. The source of these libraries and of fntc is in {sources}, which is offered
in the same place as this program. Its page docs/install.md says how to link anew. Whoever passes this
program on must pass that file on too, or offer it in the same place.
"""


def section(title: str, body: str) -> str:
    return f"\n{'=' * 100}\n{title}\n{'=' * 100}\n\n{body.strip()}\n"


def text(system: str, release: str, cache: Path) -> str:
    notices = {}
    for path in sorted((cache / "notices").iterdir()):
        if system == "linux" or path.name != "glibc":
            version, _, notice = path.read_text(encoding="utf-8").partition("\n")
            notices[f"{path.name} {version}"] = notice
    if system in RUNTIMES:
        title, path = RUNTIMES[system]
        notices[title] = path.read_text(encoding="utf-8")

    # The LGPL version 3 is a list of additions to the GPL.
    referred = {"GPL-3", "LGPL-3"} | set(re.findall(rf"{COMMON_LICENCES}/([\w.-]*\w)", "".join(notices.values())))
    return "".join([
        PREFACE.format(libraries="\n".join(f"    {title}" for title in notices),
                       sources=f"fntc-{release}-sources.tar",
                       lesser=", ".join(title for title in notices if title.startswith(LGPL))),
        section("fntc", (ROOT / "COPYING").read_text(encoding="utf-8")),
        *(section(title, notice) for title, notice in notices.items()),
        *(section(str(COMMON_LICENCES / name), (COMMON_LICENCES / name).read_text(encoding="utf-8"))
          for name in sorted(referred)),
    ])


if __name__ == "__main__":
    sys.stdout.buffer.write(text(sys.argv[1], sys.argv[2], Path(sys.argv[3])).encode())
