"""include/hitzone.h as a list of declarations, each with its comment and its section."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TEXT = (ROOT / "include/hitzone.h").read_text(encoding="utf-8")

ITEM = re.compile(
    r"""/\*\ ----\ (?P<section>[^\n]+?)\ -+\ \*/
      | /\*(?P<comment>.*?)\*/
      | (?P<constant>\#define\ (?P<constant_name>\w+)\ [^\n]+)
      | (?P<type>typedef\ (?:struct|enum)\ (?P<type_name>\w+)\ .*?(?P=type_name);)
      | HITZONE_API\ (?P<function>[^(]*?(?P<function_name>\w+)\([^;]*;)""",
    re.VERBOSE | re.DOTALL,
)


@dataclass
class Declaration:
    section: str
    kind: str  # constant, type or function
    name: str
    comment: str
    code: str


def without_comments(code: str) -> str:
    return re.sub(r"/\*.*?\*/", "", code, flags=re.DOTALL)


def one_line(code: str) -> str:
    return " ".join(code.split())


def declarations() -> list[Declaration]:
    found: list[Declaration] = []
    section = comment = ""
    for item in ITEM.finditer(TEXT, TEXT.index("/* ---- ")):
        kind = str(item.lastgroup)
        if kind == "section":
            section = item[kind]
        elif kind != "comment":
            found.append(Declaration(section, kind, item[f"{kind}_name"], comment, item[kind]))
        comment = item["comment"] or ""
    expected = len(re.findall(r"^(HITZONE_API|typedef) ", TEXT, re.MULTILINE))
    if expected != sum(each.kind != "constant" for each in found):
        raise SystemExit("include/hitzone.h has a declaration that scripts/header.py cannot read")
    return found
