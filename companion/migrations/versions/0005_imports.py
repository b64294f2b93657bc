"""Sheets that wait to be imported, and imports that can be taken back."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ROW_NUMBER = sa.BigInteger().with_variant(sa.Integer, "sqlite")


def upgrade() -> None:
    op.create_table(
        "imports",
        sa.Column("pk", ROW_NUMBER, primary_key=True),
        sa.Column("group_pk", ROW_NUMBER, sa.ForeignKey("groups.pk", ondelete="CASCADE"), nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("query", sa.Text, nullable=False),
        sa.Column("outcome", sa.JSON),
        sa.Column("changes", sa.JSON),
        sa.Column("sheet", sa.LargeBinary),
        sa.UniqueConstraint("group_pk", "id"),
        sqlite_autoincrement=True,
    )
