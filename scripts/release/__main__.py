"""Pack the release programs into archives whose bytes depend only on what is in them."""

import argparse
import gzip
import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import time
import zipfile
from email.utils import parsedate_to_datetime
from pathlib import Path

import manual
import notices

ROOT = notices.ROOT
LARGEST_PROGRAM = 6_500_000
LARGEST_PAGE = 3_000_000
COMPLETIONS = {
    "bash": "share/bash-completion/completions/fntc",
    "zsh": "share/zsh/site-functions/_fntc",
    "fish": "share/fish/vendor_completions.d/fntc.fish",
}

Files = dict[str, bytes]


def release_time() -> int:
    """The date of the newest entry in debian/changelog, as for the source tarball."""
    if "SOURCE_DATE_EPOCH" in os.environ:
        return int(os.environ["SOURCE_DATE_EPOCH"])
    dates = re.findall(r"^ -- .*>  (.*)$", (ROOT / "debian/changelog").read_text(encoding="utf-8"), re.M)
    return int(parsedate_to_datetime(dates[0]).timestamp())


def gather(base: Path, *patterns: str) -> Files:
    paths = [path for pattern in patterns for path in base.glob(pattern)]
    return {path.relative_to(base).as_posix(): path.read_bytes()
            for path in paths if path.is_file() and "__pycache__" not in path.parts}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def as_tar(files: Files) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            entry.mtime = release_time()
            entry.mode = 0o755 if data.startswith((b"\x7fELF", b"#!")) else 0o644
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()


def as_tar_gz(files: Files) -> bytes:
    return gzip.compress(as_tar(files), mtime=0)


def as_zip(files: Files) -> bytes:
    packed = io.BytesIO()
    year_1980 = 315532800  # A ZIP has no earlier date.
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name, time.gmtime(max(release_time(), year_1980))[:6])
            entry.external_attr = (0o100755 if name.endswith(".exe") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()


def bytes_under(path: Path, limit: int) -> bytes:
    data = path.read_bytes()
    if len(data) >= limit:
        sys.exit(f"{path} has {len(data)} bytes, and must stay under {limit}")
    return data


def completion(program: Path, shell: str) -> bytes:
    return subprocess.check_output([program.resolve(), "completions", shell])


def documents() -> Files:
    return gather(ROOT, "README.md", "CHANGELOG.md", "docs/**/*")


def linux_files(program: Path, licences: str) -> Files:
    """Laid out like a prefix, so that it can be unpacked over ~/.local or /usr/local."""
    files = {"bin/fntc": bytes_under(program, LARGEST_PROGRAM)}
    files |= {path: completion(program, shell) for shell, path in COMPLETIONS.items()}
    files |= {f"share/man/man{name[-1]}/{name}": data for name, data in gather(ROOT / "man", "*.[1-9]").items()}
    return files | under("share/doc/fntc", documents() | {"LICENSES.txt": licences.encode()})


def windows_files(program: Path, linux_program: Path, licences: str) -> Files:
    """With no folder at the top, since Explorer makes one."""
    return {
        "fntc.exe": bytes_under(program, LARGEST_PROGRAM),
        "fntc-completion.ps1": completion(linux_program, "powershell"),
        "LICENSES.txt": licences.replace("\n", "\r\n").encode(),
    } | under("manual", manual.as_html(documents() | gather(ROOT, "man/*.[1-9]")))


def npm_files(loader: Path, version: str, licences: str) -> Files:
    files = gather(ROOT / "npm", "*") | gather(loader.parent, "fntc.js", "fntc.wasm") | gather(ROOT, "README.md")
    files["package.json"] = files["package.json"].replace(b"@VERSION@", version.encode())
    return under("package", files | {"LICENSES.txt": licences.encode()})


def source_files(cache: Path) -> Files:
    """What the LGPL asks for: the libraries under it, and all that it takes to link anew."""
    own = gather(ROOT, "Makefile", "COPYING", "debian/changelog",
                 *(f"{folder}/**/*" for folder in ("man", "mk", "npm", "scripts", "src", "testdata", "tests")))
    libraries = gather(cache / "packages", *(f"{name}_*" for name in notices.LGPL))
    return under("fntc", own | documents()) | under("libraries", libraries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--version", required=True)
    for option in ("--cache", "--linux", "--windows", "--wasm", "--page", "--output"):
        parser.add_argument(option, type=Path, required=True)
    args = parser.parse_args()

    linux, windows, sources = (f"fntc-{args.version}-{kind}" for kind in ("linux-x86_64", "windows-x86_64", "sources"))
    licences = {system: notices.text(system, args.version, args.cache) for system in ("linux", "windows", "wasm")}
    archives = {
        f"{linux}.tar.gz": as_tar_gz(under(linux, linux_files(args.linux, licences["linux"]))),
        f"{sources}.tar": as_tar(under(sources, source_files(args.cache))),
        f"{windows}.zip": as_zip(windows_files(args.windows, args.linux, licences["windows"])),
        f"fntc-{args.version}.tgz": as_tar_gz(npm_files(args.wasm, args.version, licences["wasm"])),
        args.page.name: bytes_under(args.page, LARGEST_PAGE),
    }
    sums = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in archives.items())
    if args.output.exists():
        shutil.rmtree(args.output)
    args.output.mkdir(parents=True)
    for name, data in (archives | {"SHA256SUMS": sums.encode()}).items():
        (args.output / name).write_bytes(data)
        print(args.output / name)


if __name__ == "__main__":
    main()
