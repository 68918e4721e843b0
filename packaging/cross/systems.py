"""The systems that Windfall is cross-built for: each one's compiler, and how it wants the libraries."""

import os
import shutil
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from pathlib import Path

from debian_sources import DebianSources
from libraries import QT_VERSION, Library

HERE = Path(__file__).resolve().parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "windfall"


class System(ABC):
    name: str
    compiler_package: str  # Of conda-forge.
    qt_options: list[str]
    compiler_file: Path  # For CMake.

    def __init__(self) -> None:
        self.folder = CACHE / self.name
        self.tools = self.folder / "tools"  # With the host's Qt, whose moc and rcc must be of the same version.
        self.prefix = self.folder / "prefix"
        self.qt_file = self.prefix / "lib/cmake/Qt6/qt.toolchain.cmake"

    @abstractmethod
    def environment(self) -> dict[str, str]:
        """In which the compiler is found."""

    @abstractmethod
    def is_shared(self, library: Library) -> bool:
        """Whether it is built as a file of its own."""

    @abstractmethod
    def prepare_compiler(self) -> None:
        """Also notes the licences of what the compiler puts into a program."""

    def environment_with_qt(self) -> dict[str, str]:
        return self.environment() | {"CMAKE_TOOLCHAIN_FILE": str(self.qt_file),
                                     "Qt6LinguistTools_DIR": str(self.tools / "lib/cmake/Qt6LinguistTools")}

    def install_tools(self) -> None:
        if not self.tools.exists():
            if not shutil.which("micromamba"):
                sys.exit("The compiler comes from conda-forge, which takes micromamba. Install micromamba first.")
            subprocess.run(["micromamba", "create", "--quiet", "--yes", "--prefix", self.tools, "--override-channels",
                            "--channel", "conda-forge", self.compiler_package, f"qt6-main={QT_VERSION}"],
                           stdout=sys.stderr, check=True)
        self.prepare_compiler()

    def keep(self, kind: str, name: str, files: dict[str, Path]) -> None:
        """Copies files that go out with the program, "notices" or "sources", under the names given."""
        folder = self.prefix / kind / name
        folder.mkdir(parents=True, exist_ok=True)
        for file_name, file in files.items():
            shutil.copy(file, folder / file_name)


class Web(System):
    name = "web"
    version = "3.1.58"
    compiler_package = f"emscripten={version}"
    qt_options = ["-DQT_QMAKE_TARGET_MKSPEC=wasm-emscripten", "-DFEATURE_testlib=OFF", "-DFEATURE_wasm_simd128=ON"]
    emsdk = CACHE / name / "emsdk"
    compiler_file = emsdk / "emscripten/cmake/Modules/Platform/Emscripten.cmake"

    def environment(self) -> dict[str, str]:
        path = os.pathsep.join([str(self.emsdk / "emscripten"), os.environ["PATH"], str(self.tools / "bin")])
        return {"EMSDK": str(self.emsdk), "PATH": path}

    def is_shared(self, library: Library) -> bool:
        return False

    def prepare_compiler(self) -> None:
        # Qt looks for Emscripten only in a folder laid out as its own installer leaves it.
        shutil.rmtree(self.emsdk, ignore_errors=True)
        self.emsdk.mkdir()
        emscripten = self.emsdk / "emscripten"
        emscripten.symlink_to(self.tools / f"lib/emscripten-{self.version}")
        (self.emsdk / ".emscripten").write_text("EMSCRIPTEN_ROOT = 'emscripten'\n")
        self.keep("notices", f"emscripten {self.version}", {
            "emscripten": emscripten / "LICENSE", "musl": emscripten / "system/lib/libc/musl/COPYRIGHT",
            "libc++": emscripten / "system/lib/libcxx/LICENSE.TXT"})


class Windows(System):
    name = "windows"
    version = "13.4"
    compiler_package = f"gxx_impl_win-64={version}"
    qt_options = [
        "-DQT_QMAKE_TARGET_MKSPEC=win32-g++", "-DINPUT_opengl=no", "-DFEATURE_pkg_config=OFF",
        "-DFEATURE_tabletevent=OFF",  # Debian leaves out the headers that it needs. A pen works as a mouse.
        "-DFEATURE_style_windowsvista=OFF", "-DFEATURE_style_windows11=OFF"]
    compiler_file = CACHE / name / "windows.cmake"  # Qt remembers its path, so it cannot stay in the checkout.

    def environment(self) -> dict[str, str]:
        # pkg-config would answer with this computer's own libraries.
        return {"PATH": os.pathsep.join([os.environ["PATH"], str(self.tools / "bin")]), "PKG_CONFIG_LIBDIR": os.devnull}

    def is_shared(self, library: Library) -> bool:
        """The LGPL asks that a user can put another build of the library in its place."""
        return library.is_lgpl

    def prepare_compiler(self) -> None:
        shutil.copy(HERE / self.compiler_file.name, self.compiler_file)
        exception = self.tools / "share/licenses/libstdc++/RUNTIME.LIBRARY.EXCEPTION"
        self.keep("notices", f"gcc {self.version}", {exception.name: exception})
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder) / "source"
            name = DebianSources(CACHE / "sources", "trixie").unpack("mingw-w64", source)
            self.keep("notices", name, {file.name: file for file in source.glob("COPYING.MinGW-w64-runtime/*")})


SYSTEMS: dict[str, System] = {system.name: system for system in (Web(), Windows())}
