"""The types of file that Windfall opens, as the Linux desktop is told them."""

from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[1] / "linux/windfall.xml"
LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


@dataclass(frozen=True)
class FileType:
    ending: str
    names: dict[str, str]  # By language.
    string_id: int  # Of its name among the program's resources.


def file_types() -> list[FileType]:
    return [FileType(ending=kind.findall("{*}glob")[0].attrib["pattern"].removeprefix("*."),
                     names={name.get(LANGUAGE, "en"): name.text or "" for name in kind.findall("{*}comment")},
                     string_id=number)
            for number, kind in enumerate(ElementTree.parse(SOURCE).getroot(), start=1)]
