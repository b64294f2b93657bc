"""Column types that read the same from SQLite and PostgreSQL."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import JSON, BigInteger, DateTime, Dialect, Integer, TypeDecorator
from sqlalchemy.types import TypeEngine

from companion.rules.reading import Json
from companion.store.hands import Hand
from companion.store.places import Place

# SQLite numbers rows by itself only in a column declared INTEGER, which there is 64 bits wide.
RowNumber = BigInteger().with_variant(Integer, "sqlite")


class ComparableJson(TypeDecorator[Any]):
    """PostgreSQL can neither compare nor index its plain JSON."""

    impl = JSON
    cache_ok = True

    def load_dialect_impl(self, dialect: Dialect) -> TypeEngine[Any]:
        if dialect.name != "postgresql":
            return JSON()
        # Importing this would delay each start on a phone.
        from sqlalchemy.dialects.postgresql import JSONB

        return dialect.type_descriptor(JSONB())


class Instant(TypeDecorator[datetime]):
    """Stored as UTC with no zone, since SQLite would drop it."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


class Ledger(TypeDecorator[list[Hand]]):
    impl = JSON
    cache_ok = True

    def process_bind_param(self, value: list[Hand] | None, dialect: Dialect) -> list[Json]:
        return [hand.dump() for hand in value or ()]

    def process_result_value(self, value: list[Json] | None, dialect: Dialect) -> list[Hand]:
        return [Hand(**stored) for stored in value or ()]


class PlaceColumn(TypeDecorator[Place]):
    impl = JSON(none_as_null=True)
    cache_ok = True

    def process_bind_param(self, value: Place | None, dialect: Dialect) -> Json | None:
        return vars(value) if value else None

    def process_result_value(self, value: Json | None, dialect: Dialect) -> Place | None:
        return Place(**value) if value else None
