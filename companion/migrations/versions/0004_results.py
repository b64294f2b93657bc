"""Matches that are only a result, have no date or had a player replaced; and one apostrophe in names."""

import unicodedata

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼ´`", "'"))


def upgrade() -> None:
    for name in ("result", "wins", "replaced"):
        op.add_column("matches", sa.Column(name, sa.JSON))
    op.add_column("matches", sa.Column("dated", sa.Boolean, nullable=False, server_default=sa.true()))
    if op.get_bind().dialect.name == "postgresql":
        op.execute("ALTER TABLE matches ALTER COLUMN players TYPE jsonb")
    by_players = ["group_pk", "game", "players", "binned_at", "state", "winner", "dated", "started_at"]
    op.create_index("ix_matches_rivalry", "matches", by_players)
    op.create_index("ix_matches_history", "matches", ["group_pk", "dated", "started_at", "pk"])
    _fold_apostrophes()


def _fold_apostrophes() -> None:
    players = sa.table("players", sa.column("pk"), sa.column("name"), sa.column("folded"))
    for pk, name in op.get_bind().execute(sa.select(players.c.pk, players.c.name)).all():
        if (straight := name.translate(APOSTROPHES)) != name:
            folded = unicodedata.normalize("NFKC", straight).casefold()
            op.execute(players.update().where(players.c.pk == pk).values(folded=folded))
