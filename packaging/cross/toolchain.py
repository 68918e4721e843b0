#!/usr/bin/env python3
"""Install a cross compiler and build Qt and the libraries with it, once, into a cache outside the checkout.

Then runs COMMAND where it finds them. With --check it only says by its status whether all is there.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

from debian_sources import DebianSources, apply_patch
from libraries import LIBRARIES, QT_BASE, Library
from systems import CACHE, HERE, SYSTEMS, System


def own_build(library: Library) -> Path:
    return HERE / f"{library.package}.cmake"


def own_patch(system: System, library: Library) -> Path:
    return HERE / f"{library.package}.{system.name}.patch"


def options_of(system: System, library: Library) -> list[str]:
    is_qt_module = library.package.startswith("qt6-") and library != QT_BASE
    return [f"-DCMAKE_TOOLCHAIN_FILE={system.qt_file if is_qt_module else system.compiler_file}",
            f"-DCMAKE_INSTALL_PREFIX={system.prefix}", f"-DCMAKE_FIND_ROOT_PATH={system.prefix}",
            f"-DBUILD_SHARED_LIBS={'ON' if system.is_shared(library) else 'OFF'}",
            "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_TESTING=OFF", *library.options.split(),
            *([f"-DQT_HOST_PATH={system.tools}", *system.qt_options] if library == QT_BASE else [])]


def stamp_of(system: System, library: Library) -> tuple[Path, str]:
    """A file that is written once the library is built, and what it holds if it was built as we want it."""
    own_files = (HERE / f"{system.name}.cmake", own_build(library), own_patch(system, library))
    changes = [file.read_text() for file in own_files if file.exists()]
    recipe = repr((system.compiler_package, library.release, options_of(system, library), changes))
    return system.prefix / "built" / library.package, hashlib.sha256(recipe.encode()).hexdigest()


def is_built(system: System, library: Library) -> bool:
    stamp, wanted = stamp_of(system, library)
    return stamp.exists() and stamp.read_text() == wanted


def build(system: System, library: Library, sources: DebianSources) -> None:
    print(f"Building {library.package}", file=sys.stderr, flush=True)
    work = system.folder / "work" / library.package
    source, binary = work / "source", work / "build"
    shutil.rmtree(work, ignore_errors=True)
    source_name = sources.unpack(library.package, source)
    if own_build(library).exists():
        shutil.copy(own_build(library), source / "CMakeLists.txt")
    if own_patch(system, library).exists():
        apply_patch(own_patch(system, library), source)

    with (work / "log").open("w") as log:
        for step in (["-S", str(source / library.cmake_folder), "-B", str(binary), "-G", "Ninja",
                      *options_of(system, library)],
                     ["--build", str(binary), "--parallel", str(os.cpu_count())], ["--install", str(binary)]):
            if subprocess.run(["cmake", *step], env=os.environ | system.environment(), stdout=log, stderr=log,
                              check=False).returncode:
                sys.exit(f"{library.package} could not be built. See {log.name}")

    notices = [*source.glob(library.notices), *source.glob("debian/copyright")]
    system.keep("notices", source_name, {notice.name: notice for notice in notices})
    if library.is_lgpl:
        system.keep("sources", source_name, {archive.name: archive for archive in sources.archives(library.package)})
    stamp, wanted = stamp_of(system, library)
    stamp.parent.mkdir(exist_ok=True)
    stamp.write_text(wanted)
    shutil.rmtree(work)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("command", nargs=argparse.REMAINDER)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    system = SYSTEMS[arguments.system]
    missing = [library for library in LIBRARIES
               if library.only_for in ("", system.name) and not is_built(system, library)]
    if arguments.check:
        return 1 if missing else 0
    if missing:
        system.install_tools()
    sources = {library.release: DebianSources(CACHE / "sources", library.release) for library in missing}
    for library in missing:
        build(system, library, sources[library.release])
    return subprocess.run(arguments.command, env=os.environ | system.environment_with_qt(), check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
