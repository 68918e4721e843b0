#!/usr/bin/env python3
"""Lay out the static site: make_site.py BUILD_FOLDER NOTICES_FOLDER SITE_FOLDER.

    index.html, service-worker.js, manifest.json   the only files whose content changes under one name
    release-HASH/                                  the scripts and icons
    files/HASH.bin                                 the program, fonts and translations, packed, as a server may not
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import zlib
from pathlib import Path

from fonts import write_smaller_fonts

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "packaging/cross"))
from notices import notices_page  # noqa: E402

PAGE = ROOT / "app/platform/browser/page"
ICON = ROOT / "projects/bundled/library/icon.svg"
AT_TOP = ["index.html", "manifest.json", "service-worker.js"]
LARGEST_FILE = 150 << 20  # limits::fileBytes
FIRST_FONTS = {"zh_TW": ["OwnTC"], "zh_CN": ["OwnSC"]}
LATER_FONTS = {"zh_TW": ["Common"], "zh_CN": ["CommonSC"]}
SOURCES = "CMakeLists.txt README.md CHANGELOG.md dev app blocks cmake docs interpreter packaging projects sprites tests"
INTRODUCTION = """
<p>This copy of Windfall has Qt's plug-in for WebAssembly in it, and so may be passed on only under the
GNU General Public License, version 3, whose text is below under qt6-base. It comes with no warranty.
<a href="source.tar.gz">Its source</a> is in this folder. The libraries were built from the source packages that are
named below, which Debian publishes, with the changes in <code>packaging/cross</code>.</p>"""

Download = dict[str, str | int]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def add_download(site: Path, packed: bytes) -> Download:
    url = f"files/{digest(packed)}.bin"
    (site / url).write_bytes(packed)
    return {"url": url, "size": len(packed)}


def packed_supply(file: Path) -> bytes:
    """As qUncompress() takes it."""
    content = file.read_bytes()
    return len(content).to_bytes(4, "big") + zlib.compress(content)


def own_texts() -> str:
    patterns = ("app/ui/translations/*zh*.ts", "blocks/language/zh*.json", "projects/bundled/**/*.json")
    # The menu of languages shows each one's name.
    names = (json.loads(file.read_text())["name"] for file in ROOT.glob("blocks/language/*.json"))
    return "".join(names) + "".join(file.read_text() for pattern in patterns for file in ROOT.glob(pattern))


def add_downloads(build: Path, site: Path) -> dict[str, object]:
    """Gives what release.js exports, and `downloads`, which lists them all with the program first."""
    write_smaller_fonts(build / "fonts", own_texts())
    program = add_download(site, subprocess.check_output(["libdeflate-gzip", "-12", "-c", build / "windfall.wasm"]))
    supplies = {file.relative_to(build).as_posix(): add_download(site, packed_supply(file))
                for file in sorted((*build.glob("fonts/*"), *build.glob("translations/*.qm")))}

    def fonts(*beginnings: str) -> list[str]:
        return [path for path in supplies if path.removeprefix("fonts/").startswith(beginnings)]

    def first(language: str) -> list[str]:
        translations = [path for path in supplies if path.endswith(f"_{language}.qm")]
        return fonts("NotoSans-", *FIRST_FONTS.get(language, ())) + translations

    small = [path for path in supplies if path not in fonts("Common", "NotoSansCJK")]
    languages = ["en", *(file.stem.removeprefix("windfall_") for file in sorted(build.glob("translations/windfall_*")))]
    return {"program": program, "supplies": supplies, "largestFile": LARGEST_FILE,
            "firstSupplies": {language: first(language) for language in languages},
            "laterSupplies": {language: small + fonts(*LATER_FONTS.get(language, ())) for language in languages},
            "downloads": [download["url"] for download in (program, *supplies.values())]}


def add_release(build: Path, site: Path, exports: dict[str, object]) -> str:
    """Gives the folder's name, which changes with anything on the site."""
    files = {file.name: file.read_bytes() for file in (*sorted(PAGE.iterdir()), build / "windfall.js", ICON)
             if file.suffix != ".ts"}
    files["release.js"] = "".join(f"export const {name} = {json.dumps(value)};\n"
                                  for name, value in exports.items()).encode()
    for side in (192, 512):
        files[f"icon-{side}.png"] = subprocess.check_output(["rsvg-convert", f"--width={side}", ICON])
    folder = f"release-{digest(b''.join(files.values()))}"
    (site / folder).mkdir()
    for name, content in files.items():
        if name not in AT_TOP:
            (site / folder / name).write_bytes(content)
    return folder


def add_licences(notices: Path, site: Path) -> None:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo | None:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        return None if member.name.endswith("__pycache__") else member

    (site / "licences.html").write_text(notices_page(INTRODUCTION, notices))
    with tarfile.open(site / "source.tar.gz", "w:gz") as source:
        for name in SOURCES.split():
            source.add(ROOT / name, f"windfall/{name}", filter=anonymous)


def main() -> None:
    build, notices, site = map(Path, sys.argv[1:])
    shutil.rmtree(site, ignore_errors=True)
    (site / "files").mkdir(parents=True)
    exports = add_downloads(build, site)
    downloads = exports.pop("downloads")
    folder = add_release(build, site, exports)
    add_licences(notices, site)
    shell = ["./", "manifest.json", "licences.html", *(f"{folder}/{file.name}" for file in (site / folder).iterdir())]
    contents = json.dumps({"folder": folder, "files": sorted(shell), "downloads": downloads})
    for name in AT_TOP:
        (site / name).write_text((PAGE / name).read_text().replace("@RELEASE@", folder).replace("@CONTENTS@", contents))


if __name__ == "__main__":
    main()
