"""The page of licence notices that goes with a cross build, which has its libraries and fonts inside it."""

import html
from pathlib import Path

FONT_PACKAGES = """fonts-noto-core fonts-noto-mono fonts-noto-cjk fonts-dejavu-core fonts-comic-neue
    fonts-kaushanscript fonts-lobstertwo fonts-terminus""".split()

PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Windfall: licences</title>
<style>
body {{ max-width: 52em; margin: 2em auto; padding: 0 1em; background: #F8F2E8; color: #35284A;
       font: 16px/1.5 system-ui, sans-serif; }}
a {{ color: #0B736C; }}
summary {{ cursor: pointer; }}
pre {{ padding: 1em; border-radius: 8px; background: white; font-size: 13px; white-space: pre-wrap; }}
</style>
<h1>Licences</h1>
{introduction}
{sections}
</html>
"""


def section(title: str, files: list[Path]) -> str:
    texts = "".join(f"<details><summary>{html.escape(file.name)}</summary>"
                    f"<pre>{html.escape(file.read_text(errors='replace'))}</pre></details>\n" for file in files)
    return f"<h2>{html.escape(title)}</h2>\n{texts}"


def notices_page(introduction: str, notices: Path) -> str:
    """`introduction` is HTML. `notices` has a folder for each library, named after its source."""
    libraries = [section(folder.name, sorted(folder.iterdir())) for folder in sorted(notices.iterdir())]
    fonts = [section(package, [Path("/usr/share/doc") / package / "copyright"]) for package in FONT_PACKAGES]
    return PAGE.format(introduction=introduction, sections="".join(libraries + fonts))
