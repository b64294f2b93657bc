"""Club evenings, with their tables and codes."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("pk", ROW_NUMBER, primary_key=True),
        sa.Column("group_pk", ROW_NUMBER, sa.ForeignKey("groups.pk", ondelete="CASCADE"), nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("name", "game", "season")),
        sa.Column("season_best", sa.Integer),
        *(sa.Column(name, sa.DateTime, nullable=False) for name in ("started_at", "changed_at")),
        *(sa.Column(name, sa.DateTime) for name in ("binned_at", "ends_at")),
        sa.Column("time_called", sa.Boolean, nullable=False),
        *(
            sa.Column(name, sa.JSON, nullable=False)
            for name in ("rules", "terms", "plan", "entrants", "rounds", "penalties", "receipts")
        ),
        sa.Column("opening", sa.Text),
        sa.UniqueConstraint("group_pk", "id"),
        sqlite_autoincrement=True,
    )
    # With no foreign key, for which SQLite would copy the whole table. Emptying the bin deletes all three.
    op.add_column("keys", sa.Column("tournament_pk", ROW_NUMBER))
    op.add_column("matches", sa.Column("tournament_pk", ROW_NUMBER))
    op.add_column("matches", sa.Column("place", sa.JSON))
    op.create_index("ix_matches_tournament", "matches", ["tournament_pk", "state", "version", "changed_at"])
