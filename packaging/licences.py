"""Prints the licences of the libraries that are built into Parlour, which most of them require of a binary."""

import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


class Library(NamedTuple):
    name: str
    licence: str
    folder: Path


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def crates() -> Iterator[Library]:
    tree = cargo("tree", "--package=parlour", "--edges=normal,no-proc-macro", "--prefix=none")
    used = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    for package in json.loads(cargo("metadata", "--format-version=1"))["packages"]:
        name = f"{package['name']} v{package['version']}"
        if package["source"] and name in used:
            yield Library(name, package["license"] or "", Path(package["manifest_path"]).parent)


def page_libraries(modules: Path) -> Iterator[Library]:
    manifest = json.loads((ROOT / "ui/web/app/package.json").read_text(encoding="utf-8"))
    for name in manifest["dependencies"]:
        if "vite" not in name:
            package = json.loads((modules / name / "package.json").read_text(encoding="utf-8"))
            yield Library(f"{name} v{package['version']}", package["license"], modules / name)


def main(build_folder: Path) -> None:
    modules = max(build_folder.glob("parlour-web-*/out/app/node_modules"), key=lambda path: path.stat().st_mtime)
    users_of: defaultdict[str, list[str]] = defaultdict(list)
    for library in sorted([*crates(), *page_libraries(modules)]):
        files = [path for path in sorted(library.folder.iterdir()) if path.is_file() and LICENCE_FILE.match(path.name)]
        texts = [path.read_text(encoding="utf-8", errors="replace").strip() for path in files]
        for text in texts or [f"Licence: {library.licence}"]:
            users_of[text].append(library.name)
    for text, users in users_of.items():
        sys.stdout.buffer.write(f"==== {', '.join(users)}\n\n{text}\n\n".encode())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
