"""Cuts the Chinese, Japanese and Korean fonts down to the characters in common use, which is a tenth of them.

Outlines and widths stay as they are, so a costume touches what it does with the whole font. The whole font is on
the site too, for any other character: see fontsToTryFor() in sprites/drawing/fonts.cpp.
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


def write_common_fonts(folder: Path, own_texts: str) -> None:
    """Beside the whole ones in `folder`. They also have every character of `own_texts`."""
    for region, face in FACES.items():
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as wanted:
            characters = set(own_texts).union(*(characters_of(*rows) for rows in CHARACTER_SETS[region]))
            wanted.write("".join(sorted(character for character in characters if not character.isascii())))
            wanted.flush()
            for weight in ("Regular", "Bold"):
                subprocess.run(["hb-subset", f"--face-index={face}", f"--unicodes={OTHER_RANGES}",
                                f"--text-file={wanted.name}", "--no-hinting", "--layout-features-=locl,vert,vrt2",
                                f"--output-file={folder / f'Common{region}-{weight}.otf'}",
                                folder / f"NotoSansCJK-{weight}.ttc"], check=True)
