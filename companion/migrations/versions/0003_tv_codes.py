"""Short codes by which a TV joins a table."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "tv_codes",
        sa.Column("digits", sa.Text, primary_key=True),
        sa.Column(
            "secret", sa.Text, sa.ForeignKey("keys.secret", ondelete="CASCADE"), nullable=False, index=True
        ),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
