#!/usr/bin/env python3
"""Lay out Windfall for Windows: make_packages.py VERSION BUILD_FOLDER LIBRARIES_PREFIX OUT_FOLDER.

    portable/                                 runs as it is
    windfall-VERSION-portable.zip             the same folder
    windfall-VERSION.msi                      installs it for all users
    windfall-VERSION-library-sources.zip      goes wherever those are offered, as the LGPL asks
"""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from installer import make_installer

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
sys.path.append(str(ROOT / "packaging/cross"))
from notices import notices_page  # noqa: E402

PROGRAMS = ["windfall.exe", "windfall-editor.exe", "windfall-program.dll"]
LIBRARIES = ["Qt6Core.dll", "Qt6Gui.dll", "Qt6Svg.dll", "Qt6Widgets.dll", "libmp3lame.dll", "libmpg123.dll",
             "libsndfile.dll"]
PLUGINS = ["platforms/qwindows.dll", "platforms/qoffscreen.dll", "iconengines/qsvgicon.dll", "imageformats/qgif.dll",
           "imageformats/qjpeg.dll", "imageformats/qsvg.dll", "imageformats/libqwebp.dll"]
INTRODUCTION = """
<p>Windfall uses the libraries and fonts below, which come with no warranty. Qt, LAME, libsndfile and mpg123 are under
the GNU Lesser General Public License. Each is in DLL files of its own in this folder. You may put your own builds in
their place, and take Windfall apart as far as is needed to make those work.
Their sources, and the scripts that built them, are in <code>{sources}</code>, which is offered wherever this copy
of Windfall is. Debian publishes the same source packages, under the names below.</p>"""


def copy_stripped(file: Path, copy: Path) -> None:
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["x86_64-w64-mingw32-strip", "-o", copy, file], check=True)


def lay_out(portable: Path, build: Path, prefix: Path, sources_name: str) -> None:
    for file in [*(build / name for name in PROGRAMS), *(prefix / "bin" / name for name in LIBRARIES)]:
        copy_stripped(file, portable / file.name)
    for name in PLUGINS:
        copy_stripped(prefix / "plugins" / name, portable / "plugins" / name)
    shutil.copy(HERE / "qt.conf", portable)
    shutil.copytree(build / "fonts", portable / "fonts")
    (portable / "licences.html").write_text(notices_page(INTRODUCTION.format(sources=sources_name), prefix / "notices"))
    # The manual goes along, for schools that are offline.
    shutil.copytree(ROOT / "docs", portable / "manual/docs")
    for file in [ROOT / "README.md", *ROOT.glob("projects/bundled/examples/*/picture.png")]:
        copy = portable / "manual" / file.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, copy)


def write_zip(archive: Path, folders: dict[str, Path]) -> None:
    """`folders` has each under its name in the zip."""
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as contents:
        for name, folder in folders.items():
            for file in sorted(folder.rglob("*")):
                if "__pycache__" not in file.parts:
                    contents.write(file, name / file.relative_to(folder))


def main() -> None:
    version = sys.argv[1]
    build, prefix, out = (Path(argument).resolve() for argument in sys.argv[2:])
    portable, sources = out / "portable", out / f"windfall-{version}-library-sources.zip"
    shutil.rmtree(out, ignore_errors=True)
    lay_out(portable, build, prefix, sources.name)
    write_zip(out / f"windfall-{version}-portable.zip", {"Windfall": portable})
    write_zip(sources, {"sources": prefix / "sources", "scripts": ROOT / "packaging/cross"})
    make_installer(portable, version, build / "windfall.ico", out / f"windfall-{version}.msi")


if __name__ == "__main__":
    main()
