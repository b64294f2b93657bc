"""The yardstick: a bare Flask and Flask-SQLAlchemy app, served and stored as Companion is."""

import sqlite3
from pathlib import Path

from flask import Flask, render_template, request
from flask_sqlalchemy import SQLAlchemy
from jinja2 import DictLoader
from sqlalchemy import event
from sqlalchemy.orm import Mapped, mapped_column

from companion.server.listening import listen, serve_until_stopped

PAGE = """<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>Note {{ note.id }}</title></head>
<body><h1>Note {{ note.id }}</h1><p>{{ note.text }}</p></body>
</html>"""

app = Flask(__name__)
app.config["SQLALCHEMY_DATABASE_URI"] = f"sqlite:///{Path.cwd() / 'baseline.sqlite3'}"
app.jinja_loader = DictLoader({"note.html": PAGE})
# As in Companion. By default the page would read the row again after the commit, and be easier to beat.
db = SQLAlchemy(app, session_options={"expire_on_commit": False})


class Note(db.Model):
    id: Mapped[int] = mapped_column(primary_key=True)
    text: Mapped[str]


@app.post("/notes")
def insert() -> str:
    note = Note(text=request.form["text"])
    db.session.add(note)
    db.session.commit()
    return render_template("note.html", note=note)


@app.get("/notes/<int:id>")
def read(id: int) -> str:
    return render_template("note.html", note=db.get_or_404(Note, id))


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA synchronous = FULL")


if __name__ == "__main__":
    with app.app_context():
        event.listen(db.engine, "connect", _make_durable)
        db.create_all()
        db.session.add(Note(text="The first note"))
        db.session.commit()
    listener = listen("127.0.0.1", 0)
    print(f"The baseline is running at http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    serve_until_stopped(app, listener)
