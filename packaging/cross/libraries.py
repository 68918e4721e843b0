"""The libraries that a cross build needs, in the order in which they are built."""

from dataclasses import dataclass

QT_VERSION = "6.8.2"

UNUSED_QT_FEATURES = """
    calendarwidget colordialog columnview commandlinkbutton concurrent datawidgetmapper datetimeedit dbus dial
    dockwidget errormessage fontcombobox fontdialog ico keysequenceedit lcdnumber mdiarea network pdf printsupport
    progressdialog splashscreen sql textmarkdownreader textmarkdownwriter textodfwriter toolbox undoview vulkan
    wizard xml""".split()


@dataclass(frozen=True)
class Library:
    package: str  # Debian's source package.
    options: str  # For CMake.
    notices: str  # The files of the source that hold its licence.
    cmake_folder: str = "."
    release: str = "trixie"  # Of Debian.
    is_lgpl: bool = False
    only_for: str = ""  # A system's name.


QT_BASE = Library("qt6-base", " ".join([
    "-DQT_UNITY_BUILD=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DQT_GENERATE_SBOM=OFF",
    "-DWARNINGS_ARE_ERRORS=OFF -DFEATURE_system_zlib=ON -DFEATURE_system_doubleconversion=ON",
    *(f"-DFEATURE_{feature}=OFF" for feature in UNUSED_QT_FEATURES)]), "LICENSES/*", is_lgpl=True)

LIBRARIES = [
    Library("zlib", "", "LICENSE"),
    Library("double-conversion", "", "LICENSE"),
    QT_BASE,
    Library("qt6-svg", "-DQT_UNITY_BUILD=ON -DQT_GENERATE_SBOM=OFF", "LICENSES/*", is_lgpl=True),
    Library("libzip", " ".join(f"-D{option}=OFF" for option in """
        ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL ENABLE_WINDOWS_CRYPTO ENABLE_BZIP2 ENABLE_LZMA
        ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_OSSFUZZ BUILD_EXAMPLES BUILD_DOC""".split()), "LICENSE"),
    Library("libwebp", " ".join(f"-DWEBP_BUILD_{part}=OFF" for part in """
        ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP VWEBP WEBPINFO WEBPMUX EXTRAS""".split())
            + " -DWEBP_USE_THREAD=OFF -DWEBP_ENABLE_SIMD=OFF", "COPYING"),
    Library("qt6-imageformats", "", "LICENSES/LGPL*", release="bookworm", is_lgpl=True),
    Library("giflib", "", "COPYING"),
    Library("libogg", "-DINSTALL_DOCS=OFF", "COPYING"),
    Library("libvorbis", "", "COPYING"),
    Library("flac", " ".join(f"-D{option}=OFF" for option in """
        BUILD_CXXLIBS BUILD_PROGRAMS BUILD_EXAMPLES BUILD_DOCS INSTALL_MANPAGES ENABLE_MULTITHREADING
        WITH_STACK_PROTECTOR WITH_FORTIFY_SOURCE""".split()), "COPYING.Xiph"),
    Library("opus", "-DOPUS_STACK_PROTECTOR=OFF -DOPUS_FORTIFY_SOURCE=OFF -DOPUS_DISABLE_INTRINSICS=ON", "COPYING"),
    Library("mpg123", "-DBUILD_LIBOUT123=OFF -DBUILD_PROGRAMS=OFF", "COPYING", "ports/cmake", is_lgpl=True),
    Library("lame", "", "COPYING", is_lgpl=True),
    Library("libsndfile", "-DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF -DENABLE_CPACK=OFF"
            " -DCMAKE_C_FLAGS=-DFLAC__NO_DLL", "COPYING", is_lgpl=True),
    Library("asmjit", "-DASMJIT_STATIC=ON -DASMJIT_NO_AARCH64=ON", "LICENSE.md", only_for="windows"),
]
