"""Failures that are no fault of the program: one line on standard error, and exit 1."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import click
from sqlalchemy import exc

from companion.options import BadOption, Options
from companion.rules.faults import Refused
from companion.store.health import Sick
from companion.words.faults import fault_text


@contextmanager
def told_in_one_line(options: Options | None = None) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise _line(_refusal_text(refusal)) from None
    except (BadOption, Sick) as error:
        raise _line(str(error)) from None
    except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error) as error:
        # The driver's own words alone: SQLAlchemy's would show the statement's keys.
        cause = str(getattr(error, "orig", None) or error).partition("\n")[0]
        place = f" at {options.store_name}" if options else ""
        raise _line(f"Can't use the database{place}: {cause}") from None
    except BrokenPipeError:
        raise  # click ends quietly, as `companion export | head` expects
    except OSError as error:
        cause = error.strerror or str(error)
        raise _line(f"Can't use {error.filename}: {cause}" if error.filename else cause) from None


def _refusal_text(refusal: Refused) -> str:
    first, *others = refusal.faults
    place = f"{first.field}: " if first.field else ""
    return place + fault_text(first) + (f" (And {len(others)} more.)" if others else "")


def _line(text: str) -> click.ClickException:
    return click.ClickException(" ".join(text.split()))
