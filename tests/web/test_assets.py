import gzip

from companion.web.assets import STATIC, static_path


def fetch(app, name):
    answer = app.test_client().get(f"{static_path()}/{name}", headers={"Accept-Encoding": "gzip"})
    assert "immutable" in answer.headers["Cache-Control"]
    return gzip.decompress(answer.data).decode()


def test_a_library_is_served_unchanged(app):
    (library,) = STATIC.glob("vendor/htmx*.js")
    assert fetch(app, f"vendor/{library.name}") == library.read_text(encoding="utf-8")


def test_a_script_loses_only_its_comments_and_indents(app):
    source = [line.lstrip() for line in (STATIC / "js/live.js").read_text(encoding="utf-8").splitlines()]
    assert fetch(app, "js/live.js").splitlines() == ["" if line.startswith("//") else line for line in source]
