#!/usr/bin/env python3
"""Run clang-tidy on every source file of a finished build: tidy.py BUILD_FOLDER [GROUP...].

Nearly all of clang-tidy's time goes into Qt's headers, so the files of each library, and of each
folder of tests, are checked as one translation unit. Names local to a file must therefore be unique
within its group.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Group:
    files: list[Path] = field(default_factory=list)
    flags: dict[tuple[str, ...], None] = field(default_factory=dict)  # An ordered set.


def preprocessor_flags(command: str) -> list[tuple[str, ...]]:
    words = shlex.split(command)
    return [(word, after) if word == "-isystem" else (word,)
            for word, after in zip(words, words[1:])
            if word == "-isystem" or word.startswith(("-I", "-D", "-U"))]


def sources_of(build: Path, compiled: Path) -> list[Path]:
    """Our own files in what the compiler was given, which in a unity build is a list of them."""
    if compiled.parent.name == "Unity":
        included = re.findall(r'#include "(.*)"', compiled.read_text())
        return [file for name in included for file in sources_of(build, Path(name))]
    return [] if compiled.is_relative_to(build) else [compiled]


def target_folder(command: str) -> str:
    """Such as "app-features-lab": the folder that declares the target, which the object file's path tells."""
    words = shlex.split(command)
    return words[words.index("-o") + 1].partition("/CMakeFiles/")[0].replace("/", "-")


def read_groups(build: Path) -> dict[str, Group]:
    groups: dict[str, Group] = defaultdict(Group)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        for file in sources_of(build, Path(entry["file"])):
            group = groups[target_folder(entry["command"])]
            group.files.append(file)
            group.flags.update(dict.fromkeys(preprocessor_flags(entry["command"])))
    return groups


def check(build: Path, name: str, group: Group) -> bool:
    unit = build / "tidy" / f"{name}.cpp"
    unit.parent.mkdir(exist_ok=True)
    # Each test has a main() of its own.
    unit.write_text("".join(f'#define main main{number}\n#include "{file}"\n#undef main\n'
                            for number, file in enumerate(group.files)))
    ours = f"^{re.escape(str(ROOT))}/(blocks|sprites|interpreter|projects|app|tests)/"
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={ours}", str(unit),
               "--", "-std=c++20", "-fPIC", *(word for flag in group.flags for word in flag)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"clang-tidy {name}: {len(group.files)} files, {'FAILED' if result.returncode else 'clean'}", flush=True)
    if result.returncode:
        print(result.stdout, result.stderr, flush=True)
    return result.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    groups = read_groups(build)
    names = sys.argv[2:] or sorted(groups, key=lambda name: -len(groups[name].files))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda name: check(build, name, groups[name]), names))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
