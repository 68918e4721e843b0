"""Cuts the Chinese, Japanese and Korean font down to two smaller sizes.

"Own" has the characters of Windfall's own texts, and "Common" those in common use too, which is a tenth of all.
Outlines and widths stay as they are, so a costume touches what it does with the whole font. That is on the site as
well, for any other character: see fontsToTryFor() in sprites/drawing/fonts.cpp.
"""

import subprocess
import tempfile
from collections.abc import Iterable
from pathlib import Path

FACES = {"SC": 2, "TC": 3}  # Within Noto's collection.
# The rows of each national character set that hold its most used characters.
SIMPLIFIED = ("gb2312", range(0xB0A1, 0xD7FA))
TRADITIONAL = ("big5", range(0xA440, 0xC67F))
JAPANESE = ("euc_jp", range(0xB0A1, 0xCFD4))
KOREAN = ("euc_kr", range(0xB0A1, 0xC8FF))
# Costumes are drawn from the first, so it serves every language.
CHARACTER_SETS = {"SC": [SIMPLIFIED, TRADITIONAL, JAPANESE, KOREAN], "TC": [TRADITIONAL]}
# All that is neither a Han character nor Hangul is kept.
OTHER_RANGES = "20-10FF,1200-2E7F,2FF0-312F,3190-33FF,FB00-FFFF,1F100-1F2FF"


def characters_of(encoding: str, codes: Iterable[int]) -> str:
    return "".join(code.to_bytes(2, "big").decode(encoding, errors="ignore") for code in codes)


def write_subset(folder: Path, size: str, region: str, ranges: str, characters: set[str]) -> None:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as wanted:
        wanted.write("".join(sorted(character for character in characters if not character.isascii())))
        wanted.flush()
        for weight in ("Regular", "Bold"):
            subprocess.run(["hb-subset", f"--face-index={FACES[region]}", f"--unicodes={ranges}",
                            f"--text-file={wanted.name}", "--no-hinting", "--layout-features-=locl,vert,vrt2",
                            f"--output-file={folder / f'{size}{region}-{weight}.otf'}",
                            folder / f"NotoSansCJK-{weight}.ttc"], check=True)


def write_smaller_fonts(folder: Path, own_texts: str) -> None:
    """Beside the whole ones in `folder`."""
    for region, character_sets in CHARACTER_SETS.items():
        write_subset(folder, "Own", region, "20-7E", set(own_texts))
        common = set(own_texts).union(*(characters_of(*rows) for rows in character_sets))
        write_subset(folder, "Common", region, OTHER_RANGES, common)
