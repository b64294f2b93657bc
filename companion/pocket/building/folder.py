"""The folder that a static host serves.

A first visit needs only the shell. Its service worker then fetches `files/`, where every file of the release
lies compressed, under its digest: no host has to compress, and an update fetches only what has changed.
The photo reader's large files wait there until the first photo.
"""

import hashlib
import json
import shutil
from collections.abc import Callable
from pathlib import Path

from flask import Flask, g, render_template

from companion.pocket.building.fetching import HERE, BuildFailed
from companion.pocket.building.python_files import app_archive, libraries, pack
from companion.web import language
from companion.web.assets import READER, STATIC, TEMPLATES, as_served, static_names
from companion.words.language import LANGUAGES

SERVICE_WORKER = "service-worker.js"
OF_THE_SHELL = (
    "index.html",
    "manifest.json",
    "static/icon",
    "static/css/",
    "static/js/pocket/",
    "static/vendor/xz",
)
ON_FIRST_USE = {f"static/{name}" for name in READER.values()}
WRITTEN = ("files", "licences", "static")

Files = dict[str, bytes]


def build(folder: Path, tell: Callable[[str], None]) -> int:
    """Returns how many bytes a phone fetches at its first visit."""
    _refuse_anothers(folder)
    kept = libraries(tell)
    for_the_browser = _shell() | _static_files()
    release = {path: pack(content) for path, content in for_the_browser.items()}
    release |= {f"python/{file.name}": file.read_bytes() for file in (kept / "packed").iterdir()}
    release["python/app.tar"] = pack(app_archive(kept))
    for name in WRITTEN:
        shutil.rmtree(folder / name, ignore_errors=True)
    shutil.copytree(HERE / "licences", folder / "licences")
    _write(folder / "licences", _licences(kept / "packages"))
    _write(folder, {path: file for path, file in for_the_browser.items() if path.startswith(OF_THE_SHELL)})
    return write_release(folder, release)


def write_release(folder: Path, release: Files) -> int:
    """Of files that are packed already."""
    listed = {}
    for path, packed in sorted(release.items()):
        digest = hashlib.sha256(packed).hexdigest()
        _write(folder, {f"files/{digest}.bin": packed})
        listed[path] = {"digest": digest, "size": len(packed)}
        if path in ON_FIRST_USE:
            listed[path]["later"] = True
    # A browser takes any change in this script for an update.
    listing = f"const FILES = {json.dumps(listed)};\n"
    version = f'const VERSION = "{hashlib.sha256(listing.encode()).hexdigest()[:12]}";\n'
    script = (listing + version).encode() + as_served(f"js/pocket/{SERVICE_WORKER}")
    _write(folder, {SERVICE_WORKER: script})
    return sum(len(packed) for path, packed in release.items() if path not in ON_FIRST_USE)


def _refuse_anothers(folder: Path) -> None:
    has_files = folder.exists() and any(not file.name.startswith(".") for file in folder.iterdir())
    if has_files and not (folder / "licences" / "pyodide.txt").exists():
        raise BuildFailed(f"{folder} holds other files. Name a new folder, or one that this command wrote.")


def _shell() -> Files:
    app = Flask(__name__, template_folder=TEMPLATES)
    language.init_app(app)
    with app.app_context():
        screens = []
        for g.language in LANGUAGES:
            screens.append(render_template("pocket/_shell_words.html"))
        page = render_template("pocket/shell.html", screens=screens)
    manifest = json.loads((STATIC / "manifest.json").read_bytes()) | {"start_url": "./", "scope": "./"}
    for icon in manifest["icons"]:
        icon["src"] = f"static/{icon['src']}"
    return {"index.html": page.encode(), "manifest.json": json.dumps(manifest).encode()}


def _static_files() -> Files:
    return {f"static/{name}": as_served(name) for name in static_names()}


def _licences(packages: Path) -> Files:
    found = {file.name: file.read_bytes() for file in STATIC.glob("vendor/*.LICENSE")}
    for about in packages.glob("*.dist-info"):
        for file in filter(Path.is_file, about.rglob("*")):
            if "licen" in str(file.relative_to(about)).lower():
                found[f"{about.stem}/{file.name}"] = file.read_bytes()
    return found


def _write(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
