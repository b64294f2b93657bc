"""Alembic's entry point. `companion.store.upgrade` hands it a connection with the transaction begun."""

from alembic import context

from companion.store.models import Match

context.configure(
    connection=context.config.attributes["connection"], target_metadata=Match.metadata, render_as_batch=True
)
with context.begin_transaction():
    context.run_migrations()
