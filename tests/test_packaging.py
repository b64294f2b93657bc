"""Installed as a user would, but with no network: the libraries are the ones at hand."""

import re
import shutil
import subprocess
import sys

import pytest

from companion.options import Options
from companion.web.assets import READER
from tests.processes import ROOT, LongMatch

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-index", "--no-build-isolation")
SAY_WHERE_AND_SERVE = "import companion.cli as cli; print(cli.__file__, flush=True); cli.main()"


def run(*command, cwd=None):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def built_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "--target=wheel", f"--directory={folder}", cwd=ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not shutil.which("git"):
        pytest.skip("needs git")
    git = ("git", f"--git-dir={folder}", f"--work-tree={ROOT}", "-c", "user.name=Ada", "-c", "user.email=")
    run("git", "init", "--bare", folder)
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Everything")
    return f"git+{folder.as_uri()}"


def files_under(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
    return {file.relative_to(folder) for file in files if not file.name.startswith(".")}


@pytest.mark.parametrize("source", [built_wheel, git_url])
def test_it_is_whole_and_runs_away_from_the_checkout(source, launch, tmp_path):
    installed = tmp_path / "installed"
    run(*PIP, "install", *OFFLINE, "--no-compile", "--target", installed, source(tmp_path / "source"))
    assert files_under(ROOT / "companion") <= files_under(installed / "companion")
    for folder in ("templates", "static"):
        assert files_under(installed / "companion" / folder) == files_under(ROOT / folder)
    assert list(installed.glob("*/companion")) + list(installed.glob("*/companion.exe"))

    command = (sys.executable, "-c", SAY_WHERE_AND_SERVE, "--port=0")
    server = launch(Options(data=str(tmp_path), hosted=True), command=command, PYTHONPATH=str(installed))
    match = LongMatch(server)
    assert server.output.startswith(str(installed))
    page = server.ask("GET", f"/matches/{match.id}/share", key=match.key)
    assert page.status == 200
    assert server.ask("GET", re.search(r'href="(/static/[^"]+\.css)"', page.text)[1]).status == 200
    carried = {
        file.as_posix().removesuffix(".gz") for file in files_under(installed / "companion" / "static")
    }
    assert set(READER.values()) <= carried
