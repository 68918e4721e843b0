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
from libraries import LIBRARIES, QT_BASE, QT_VERSION, Library

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "windfall"
EMSCRIPTEN_VERSION = "3.1.58"


class WebToolchain:
    packages = [f"emscripten={EMSCRIPTEN_VERSION}", f"qt6-main={QT_VERSION}"]
    qt_options = ["-DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten", "-DFEATURE_testlib=OFF", "-DFEATURE_wasm_simd128=ON"]

    def __init__(self) -> None:
        self.folder = CACHE / "web"
        self.tools = self.folder / "tools"  # With the host's Qt, whose moc and rcc must be of the same version.
        self.prefix = self.folder / "prefix"
        self.emsdk = self.folder / "emsdk"
        self.compiler_file = self.emsdk / "emscripten/cmake/Modules/Platform/Emscripten.cmake"

    def environment(self) -> dict[str, str]:
        path = os.pathsep.join([str(self.emsdk / "emscripten"), os.environ["PATH"], str(self.tools / "bin")])
        return {"EMSDK": str(self.emsdk), "PATH": path}

    def environment_with_qt(self) -> dict[str, str]:
        return self.environment() | {"CMAKE_TOOLCHAIN_FILE": str(self.prefix / "lib/cmake/Qt6/qt.toolchain.cmake"),
                                     "Qt6LinguistTools_DIR": str(self.tools / "lib/cmake/Qt6LinguistTools")}

    def install_tools(self) -> None:
        if not shutil.which("micromamba"):
            sys.exit("The compiler comes from conda-forge, which takes micromamba. Install micromamba first.")
        if not self.tools.exists():
            subprocess.run(["micromamba", "create", "--quiet", "--yes", "--prefix", self.tools, "--override-channels",
                            "--channel", "conda-forge", *self.packages], stdout=sys.stderr, check=True)
        # Qt looks for Emscripten only in a folder laid out as its own installer leaves it.
        shutil.rmtree(self.emsdk, ignore_errors=True)
        self.emsdk.mkdir()
        (self.emsdk / "emscripten").symlink_to(self.tools / f"lib/emscripten-{EMSCRIPTEN_VERSION}")
        (self.emsdk / ".emscripten").write_text("EMSCRIPTEN_ROOT = 'emscripten'\n")
        notices = self.prefix / f"notices/emscripten {EMSCRIPTEN_VERSION}"
        notices.mkdir(parents=True, exist_ok=True)
        for name, file in {"emscripten": "LICENSE", "musl": "system/lib/libc/musl/COPYRIGHT",
                           "libc++": "system/lib/libcxx/LICENSE.TXT"}.items():
            shutil.copy(self.emsdk / "emscripten" / file, notices / name)


def stamp_of(toolchain: WebToolchain, library: Library) -> tuple[Path, str]:
    """A file that is written once the library is built, and what it holds if it was built as we want it."""
    changes = [file.read_text() for file in sorted(HERE.glob(f"{library.package}.*"))]
    recipe = repr((toolchain.packages, toolchain.qt_options, library, changes))
    return toolchain.prefix / "built" / library.package, hashlib.sha256(recipe.encode()).hexdigest()


def is_built(toolchain: WebToolchain, library: Library) -> bool:
    stamp, wanted = stamp_of(toolchain, library)
    return stamp.exists() and stamp.read_text() == wanted


def build(toolchain: WebToolchain, library: Library, sources: DebianSources) -> None:
    print(f"Building {library.package}", file=sys.stderr, flush=True)
    work = toolchain.folder / "work" / library.package
    source, binary = work / "source", work / "build"
    shutil.rmtree(work, ignore_errors=True)
    source_name = sources.unpack(library.package, source)
    if (own_build := HERE / f"{library.package}.cmake").exists():
        shutil.copy(own_build, source / "CMakeLists.txt")
    if (own_patch := HERE / f"{library.package}.patch").exists():
        apply_patch(own_patch, source)

    qt_file = toolchain.prefix / "lib/cmake/Qt6/qt.toolchain.cmake"
    is_qt_module = library.package.startswith("qt6-") and library != QT_BASE
    options = [f"-DCMAKE_TOOLCHAIN_FILE={qt_file if is_qt_module else toolchain.compiler_file}",
               f"-DCMAKE_INSTALL_PREFIX={toolchain.prefix}", f"-DCMAKE_FIND_ROOT_PATH={toolchain.prefix}",
               "-DCMAKE_BUILD_TYPE=Release", "-DBUILD_SHARED_LIBS=OFF", "-DBUILD_TESTING=OFF",
               *library.options.split()]
    if library == QT_BASE:
        options += [f"-DQT_HOST_PATH={toolchain.tools}", *toolchain.qt_options]
    with (work / "log").open("w") as log:
        for step in (["-S", str(source / library.cmake_folder), "-B", str(binary), "-G", "Ninja", *options],
                     ["--build", str(binary), "--parallel", str(os.cpu_count())], ["--install", str(binary)]):
            if subprocess.run(["cmake", *step], env=os.environ | toolchain.environment(), stdout=log, stderr=log,
                              check=False).returncode:
                sys.exit(f"{library.package} could not be built. See {log.name}")

    notices = toolchain.prefix / "notices" / source_name
    notices.mkdir(parents=True, exist_ok=True)
    for notice in [*source.glob(library.notices), *source.glob("debian/copyright")]:
        shutil.copy(notice, notices)
    stamp, wanted = stamp_of(toolchain, library)
    stamp.parent.mkdir(exist_ok=True)
    stamp.write_text(wanted)
    shutil.rmtree(work)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=["web"])
    parser.add_argument("command", nargs=argparse.REMAINDER)
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    toolchain = WebToolchain()
    missing = [library for library in LIBRARIES if not is_built(toolchain, library)]
    if arguments.check:
        return 1 if missing else 0
    if missing:
        toolchain.install_tools()
    sources = {library.release: DebianSources(CACHE / "sources", library.release) for library in missing}
    for library in missing:
        build(toolchain, library, sources[library.release])
    return subprocess.run(arguments.command, env=os.environ | toolchain.environment_with_qt(), check=False).returncode


if __name__ == "__main__":
    sys.exit(main())
