"""Fetch and unpack Debian's source packages, without touching the system's own package lists."""

import shutil
import subprocess
import sys
from pathlib import Path

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def debian_mirror() -> str:
    """The one that this computer installs from."""
    found = subprocess.run(["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"],
                           capture_output=True, text=True, check=True).stdout.split()
    return found[0] if found else sys.exit("apt knows no Debian mirror. Run 'apt-get update' on Debian first.")


def apply_patch(patch: Path, folder: Path) -> None:
    subprocess.run(["patch", "--silent", "-p1", "-i", patch], cwd=folder, check=True)


class DebianSources:
    def __init__(self, folder: Path, release: str) -> None:
        self.release = release
        self.folder = folder = folder / release
        self.apt = ["apt-get", "-qq", *(f"-o{name}={value}" for name, value in {
            "Dir::Etc::SourceList": folder / "sources.list", "Dir::Etc::SourceParts": "/dev/null",
            "Dir::State::Lists": folder / "lists", "Dir::Cache": folder / "cache",
            "APT::Sandbox::User": "root"}.items())]
        self.is_updated = False

    def update(self) -> None:
        (self.folder / "lists/partial").mkdir(parents=True, exist_ok=True)
        source = f"deb-src [signed-by={KEYRING}] {debian_mirror()} {self.release} main\n"
        (self.folder / "sources.list").write_text(source)
        subprocess.run([*self.apt, "update"], check=True)
        self.is_updated = True

    def fetch(self, package: str) -> tuple[Path, Path | None]:
        """The upstream archive, and Debian's changes where the mirror has them. apt checks their hashes."""
        if not self.is_updated:
            self.update()
        downloads = self.folder / package
        shutil.rmtree(downloads, ignore_errors=True)
        downloads.mkdir()
        # A mirror may lack the small files of a package, which apt counts as a failure of the whole.
        fetched = subprocess.run([*self.apt, "source", "--download-only", package], cwd=downloads,
                                 capture_output=True, text=True, check=False)
        upstream = self.archive(package, "orig")
        if upstream is None:
            sys.exit(f"The source of {package} could not be fetched:\n{fetched.stderr}")
        return upstream, self.archive(package, "debian")

    def archives(self, package: str) -> list[Path]:
        """Of a package that has been fetched."""
        return [file for file in sorted((self.folder / package).glob("*.tar.*")) if file.suffix != ".asc"]

    def archive(self, package: str, kind: str) -> Path | None:
        return next((file for file in self.archives(package) if f".{kind}.tar." in file.name), None)

    def unpack(self, package: str, folder: Path) -> str:
        """Gives the source's name with its version."""
        upstream, changes = self.fetch(package)
        folder.mkdir(parents=True)
        subprocess.run(["tar", "-xf", upstream, "--strip-components=1"], cwd=folder, check=True)
        if changes is not None:
            subprocess.run(["tar", "-xf", changes], cwd=folder, check=True)
        series = folder / "debian/patches/series"
        for line in series.read_text().splitlines() if series.exists() else []:
            if name := line.partition("#")[0].strip():
                apply_patch(series.parent / name, folder)
        return upstream.name.partition(".orig.")[0].replace("_", " ")
