"""The first tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def required(name: str, kind: Any, *more: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *more, nullable=False, **options)


def pk() -> sa.Column[Any]:
    return required("pk", ROW_NUMBER, primary_key=True)


def belongs_to(name: str, table: str, **options: Any) -> sa.Column[Any]:
    return required(name, ROW_NUMBER, sa.ForeignKey(f"{table}.pk", ondelete="CASCADE"), **options)


def upgrade() -> None:
    op.create_table("settings", required("name", sa.Text, primary_key=True), required("value", sa.Text))
    op.create_table(
        "groups",
        pk(),
        required("id", sa.Text),
        required("created_at", sa.DateTime),
        sa.UniqueConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "keys",
        required("secret", sa.Text, primary_key=True),
        belongs_to("group_pk", "groups"),
        required("role", sa.String(16)),
        sa.Column("series", sa.Text),
        required("first_leg", sa.Integer),
        sa.Index(None, "group_pk", "series"),
    )
    op.create_table(
        "players",
        pk(),
        belongs_to("group_pk", "groups"),
        required("id", sa.Text),
        required("name", sa.Text),
        required("folded", sa.Text),
        sa.UniqueConstraint("group_pk", "id"),
        sa.Index(None, "group_pk", "folded"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "presets",
        pk(),
        belongs_to("group_pk", "groups"),
        required("game", sa.Text),
        required("name", sa.Text),
        required("rules", sa.JSON),
        sa.UniqueConstraint("group_pk", "game", "name"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "matches",
        pk(),
        belongs_to("group_pk", "groups"),
        required("id", sa.Text),
        required("version", sa.Integer),
        required("game", sa.Text),
        required("rules", sa.JSON),
        required("start", sa.JSON),
        required("dealer", sa.Integer),
        required("hands", sa.JSON),
        sa.Column("open_hand", sa.JSON),
        required("ended_early", sa.Boolean),
        required("series", sa.Text),
        required("leg", sa.Integer),
        required("started_at", sa.DateTime),
        required("changed_at", sa.DateTime),
        sa.Column("binned_at", sa.DateTime),
        required("sides", sa.JSON),
        required("players", sa.JSON),
        required("state", sa.String(16)),
        sa.Column("winner", sa.Integer),
        required("totals", sa.JSON),
        sa.Column("last_change", sa.JSON),
        sa.UniqueConstraint("group_pk", "id"),
        sa.Index(None, "group_pk", "started_at", "pk"),
        sa.Index(None, "group_pk", "state", "changed_at"),
        sa.Index(None, "group_pk", "series", "leg"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        belongs_to("match_pk", "matches", primary_key=True),
        required("seat", sa.Integer, primary_key=True),
        belongs_to("player_pk", "players"),
        sa.Index(None, "player_pk"),
    )
    op.create_table(
        "revisions",
        belongs_to("match_pk", "matches", primary_key=True),
        required("version", sa.Integer, primary_key=True),
        required("at", sa.DateTime),
        required("action", sa.String(16)),
        sa.Column("hand_id", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("before", sa.JSON),
        sa.Column("after", sa.JSON),
        sa.Column("open_hand", sa.JSON),
        sa.Column("undoes", sa.String(16)),
        sa.Index(None, "match_pk", "hand_id"),
    )
