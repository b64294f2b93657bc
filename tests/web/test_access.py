import re
from pathlib import Path

from companion import web

FOLDER = Path(web.__file__).parent
DECIDES = re.compile(r"\b(NoKey|TooWeak|Grant|is_at_least|turn_away)\(|\.invite_only\b")


def test_only_one_file_refuses_a_key_or_grants_a_role():
    deciding = [file for file in FOLDER.rglob("*.py") if DECIDES.search(file.read_text(encoding="utf-8"))]
    assert deciding == [FOLDER / "access.py"]
