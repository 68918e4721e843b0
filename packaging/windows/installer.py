"""Makes the .msi of a portable folder, with wixl."""

import hashlib
import os
import subprocess
import tempfile
from pathlib import Path
from xml.etree.ElementTree import Element, ElementTree, SubElement

from file_types import FileType, file_types

UPGRADE_CODE = "6F0B5C1E-3D52-4A8B-9B57-7C1E2A64D9F3"  # By this an installer knows the releases before it.
EDITOR = "[INSTALLDIR]windfall-editor.exe"
CLASSES = "Software\\Classes\\"


def id_of(path: Path) -> str:
    return "_" + hashlib.sha256(path.as_posix().encode()).hexdigest()[:24]


def add_component(directory: Element, name: str) -> Element:
    return SubElement(directory, "Component", Id=name, Guid="*", Win64="yes")


def add_values(component: Element, values: list[tuple[str, str, str]]) -> None:
    """Each is a key under HKEY_LOCAL_MACHINE, a name, which is empty for the key's own value, and a text."""
    for index, (key, name, text) in enumerate(values):
        value = SubElement(component, "RegistryValue", Root="HKLM", Key=key, Type="string", Value=text,
                           KeyPath="yes" if index == 0 else "no")
        if name:
            value.set("Name", name)


def add_folder(directory: Element, folder: Path, top: Path) -> None:
    for path in sorted(folder.iterdir()):
        name = id_of(path.relative_to(top))
        if path.is_dir():
            add_folder(SubElement(directory, "Directory", Id=name, Name=path.name), path, top)
        else:
            SubElement(add_component(directory, name), "File", Id=name, Name=path.name, KeyPath="yes",
                       Source=str(path.relative_to(top)))


def add_file_type(product: Element, directory: Element, kind: FileType) -> str:
    """Gives the query that completes it, since wixl knows no conditions on components."""
    ours, ending = f"Windfall.{kind.ending}", f"{CLASSES}.{kind.ending}"
    add_values(add_component(directory, f"Type_{kind.ending}"), [
        (CLASSES + ours, "", kind.names["en"]),
        (CLASSES + ours, "FriendlyTypeName", f"@{EDITOR},-{kind.string_id}"),
        (CLASSES + ours + "\\DefaultIcon", "", f"{EDITOR},0"),
        (CLASSES + ours + "\\shell\\open\\command", "", f'"{EDITOR}" "%1"'),
        (ending + "\\OpenWithProgids", ours, "")])

    # A type that Scratch has stays Scratch's. Uninstalling could not give it back.
    owner = f"OWNER_OF_{kind.ending.upper()}"
    SubElement(SubElement(product, "Property", Id=owner), "RegistrySearch", Id=f"Search_{kind.ending}", Root="HKLM",
               Key=ending, Name="", Type="raw", Win64="yes")
    add_values(add_component(directory, f"Default_{kind.ending}"), [(ending, "", ours)])
    return (f"UPDATE `Component` SET `Condition` = 'NOT {owner} OR {owner} = \"{ours}\"' "
            f"WHERE `Component` = 'Default_{kind.ending}'")


def add_start_menu_entry(top: Element) -> None:
    component = add_component(SubElement(top, "Directory", Id="ProgramMenuFolder"), "StartMenu")
    SubElement(component, "Shortcut", Id="Windfall", Name="Windfall", Target=EDITOR)
    add_values(component, [("Software\\Windfall", "Folder", "[INSTALLDIR]")])


def add_upgrading(product: Element, version: str) -> None:
    """An installer takes the place of an older one, and of another build of its own version."""
    upgrade = SubElement(product, "Upgrade", Id=UPGRADE_CODE)
    major, minor, patch = version.split(".")
    next_version = f"{major}.{minor}.{int(patch) + 1}"  # wixl ignores IncludeMaximum.
    SubElement(upgrade, "UpgradeVersion", Property="OLDER", Minimum="0.0.0", IncludeMinimum="yes", Maximum=next_version)
    SubElement(upgrade, "UpgradeVersion", Property="NEWER", Minimum=version, IncludeMinimum="no", OnlyDetect="yes")
    SubElement(product, "Condition", Message="A newer Windfall is installed already.").text = "Installed OR NOT NEWER"
    # Inside the transaction, so that a failed upgrade brings the old one back.
    SubElement(SubElement(product, "InstallExecuteSequence"), "RemoveExistingProducts", After="InstallInitialize")


def new_product(version: str, icon: Path) -> Element:
    product = Element("Product", Id="*", Name="Windfall", Manufacturer="The Windfall project", Version=version,
                      Language="1033", UpgradeCode=UPGRADE_CODE)
    SubElement(product, "Package", InstallerVersion="500", Compressed="yes", InstallScope="perMachine")
    add_upgrading(product, version)
    SubElement(product, "Media", Id="1", Cabinet="windfall.cab", EmbedCab="yes")
    SubElement(product, "Icon", Id="windfall.ico", SourceFile=str(icon))
    SubElement(product, "Property", Id="ARPPRODUCTICON", Value="windfall.ico")
    SubElement(product, "Property", Id="ARPNOMODIFY", Value="1")
    return product


def make_installer(portable: Path, version: str, icon: Path, installer: Path) -> None:
    product = new_product(version, Path(os.path.relpath(icon, portable)))
    top = SubElement(product, "Directory", Id="TARGETDIR", Name="SourceDir")
    programs = SubElement(top, "Directory", Id="ProgramFiles64Folder")
    directory = SubElement(programs, "Directory", Id="INSTALLDIR", Name="Windfall")
    add_folder(directory, portable, portable)
    queries = [add_file_type(product, directory, kind) for kind in file_types()]
    add_start_menu_entry(top)
    feature = SubElement(product, "Feature", Id="Windfall", Level="1")
    for component in list(top.iter("Component")):
        SubElement(feature, "ComponentRef", Id=component.attrib["Id"])

    document = Element("Wix", xmlns="http://schemas.microsoft.com/wix/2006/wi")
    document.append(product)
    with tempfile.NamedTemporaryFile(suffix=".wxs") as source:
        ElementTree(document).write(source.name, encoding="utf-8")
        subprocess.run(["wixl", "--arch", "x64", "--output", installer, source.name], cwd=portable, check=True)
    for query in queries:
        subprocess.run(["msibuild", installer, "-q", query], check=True)
