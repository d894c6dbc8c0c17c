"""The README, docs/ and the man pages as web pages that link to each other."""

import html
import posixpath
import re
import subprocess

STYLE = """
:root { color-scheme: light dark; }
body { font: 16px/1.55 system-ui, sans-serif; max-width: 56rem; margin: 0 auto; padding: 1rem 1.5rem 4rem; }
nav { border-bottom: 1px solid #8886; padding-bottom: .6rem; }
nav a { margin-right: 1.2rem; }
code, pre { font-family: Consolas, monospace; font-size: .95em; }
pre { background: #8882; padding: .7rem 1rem; overflow-x: auto; }
table { border-collapse: collapse; }
th, td { border: 1px solid #8886; padding: .25rem .6rem; text-align: left; vertical-align: top; }
img { max-width: 100%; image-rendering: pixelated; }
dt { font-weight: bold; margin-top: .5rem; }
.head, .foot { display: none; }
.Sh { font-size: 1.4em; }
.Ss { font-size: 1.15em; }
table.Nm td { border: 0; }
.permalink { color: inherit; text-decoration: none; }
"""
PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{title}</title>
<link rel="stylesheet" href="{style}">
<nav>{links}</nav>
{body}
</html>
"""
NAVIGATION = {"README.md": "fntc", "man/fntc.1": "Commands and options", "man/fntc-formats.5": "Formats",
              "docs/rules.md": "Rules", "CHANGELOG.md": "Changes"}


def page_name(source: str) -> str:
    if source == "README.md":
        return "index.html"
    if source.endswith(".md") or source.startswith("man/"):
        return f"{source.removesuffix('.md')}.html"
    return source


def link(source: str, target: str) -> str:
    return posixpath.relpath(page_name(target), posixpath.dirname(source) or ".")


def plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


def with_anchor(heading: re.Match[str]) -> str:
    """Named as on GitHub, which the pages' links rely on."""
    anchor = re.sub(r"[^\w -]", "", plain(heading[2]).lower()).replace(" ", "-")
    return f'<h{heading[1]} id="{anchor}">{heading[2]}</h{heading[1]}>'


def from_markdown(source: str, sources: dict[str, bytes]) -> str:
    def relinked(anchor: re.Match[str]) -> str:
        path, fragment, words = anchor.groups()
        target = posixpath.normpath(posixpath.join(posixpath.dirname(source), path))
        # What is not in the manual, such as a source file, keeps only its words.
        return f'<a href="{link(source, target)}{fragment}">{words}</a>' if target in sources else words

    body = subprocess.check_output(["cmark-gfm", "--extension", "table"], input=sources[source]).decode()
    body = re.sub(r"<h(\d)>(.*?)</h\d>", with_anchor, body)
    return re.sub(r'<a href="([^":#]+)((?:#[^"]*)?)">(.*?)</a>', relinked, body, flags=re.S)


def from_man_page(source: str, text: bytes) -> str:
    body = subprocess.check_output(["mandoc", "-T", "html", "-O", "fragment", "-I", "os=fntc"], input=text)
    return f"<h1>{NAVIGATION.get(source, posixpath.basename(source))}</h1>\n{body.decode()}"


def as_html(sources: dict[str, bytes]) -> dict[str, bytes]:
    pages = {"style.css": STYLE.encode()}
    for source, data in sources.items():
        if page_name(source) == source:
            pages[source] = data
            continue
        body = from_markdown(source, sources) if source.endswith(".md") else from_man_page(source, data)
        links = " ".join(f'<a href="{link(source, target)}">{words}</a>' for target, words in NAVIGATION.items())
        title = html.escape(plain(body.partition("\n")[0]))
        pages[page_name(source)] = PAGE.format(title=title, style=link(source, "style.css"), links=links,
                                               body=body).encode()
    return pages
