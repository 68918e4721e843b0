#!/usr/bin/env python3
"""Write the icon and the file types' names that go into the programs: resources.py BUILD_FOLDER."""

import subprocess
import sys
from pathlib import Path

from file_types import file_types

ICON = Path(__file__).resolve().parents[2] / "projects/bundled/library/icon.svg"
ICON_SIDES = (16, 20, 24, 32, 40, 48, 64, 256)
LANGUAGES = {"en": "LANG_ENGLISH, SUBLANG_ENGLISH_US", "es": "LANG_SPANISH, SUBLANG_NEUTRAL",
             "de": "LANG_GERMAN, SUBLANG_NEUTRAL", "ar": "LANG_ARABIC, SUBLANG_NEUTRAL",
             "zh_TW": "LANG_CHINESE, SUBLANG_CHINESE_TRADITIONAL", "zh_CN": "LANG_CHINESE, SUBLANG_CHINESE_SIMPLIFIED"}


def write_icon(build: Path) -> None:
    pictures = [build / f"icon-{side}.png" for side in ICON_SIDES]
    for side, picture in zip(ICON_SIDES, pictures):
        subprocess.run(["rsvg-convert", f"--width={side}", f"--output={picture}", ICON], check=True)
    subprocess.run(["icotool", "--create", f"--output={build / 'windfall.ico'}", *pictures[:-1],
                    f"--raw={pictures[-1]}"], check=True)


def string_tables() -> str:
    return "".join(f'STRINGTABLE LANGUAGE {LANGUAGES[language]} {{ {kind.string_id}, L"{name}" }}\n'
                   for kind in file_types() for language, name in kind.names.items())


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    write_icon(folder)
    (folder / "file_types.rc").write_text(string_tables(), encoding="utf-8")
