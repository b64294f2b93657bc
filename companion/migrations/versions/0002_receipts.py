"""A match remembers submissions that left no revision under their own id."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("matches", sa.Column("receipts", sa.JSON))
