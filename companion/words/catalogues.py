"""Keeps the .po files in step with the texts in a checkout. `python3 run.py translate` runs it."""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import click
from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from companion.words.language import ENGLISH, LANGUAGES, po_file

ROOT = Path(__file__).parent.parent.parent
TRANSLATED = [language for language in LANGUAGES if language != ENGLISH]

_SOURCES = {"companion/**/*.py": "python", "templates/**/*.html": "jinja2.ext:babel_extract"}
_KEYWORDS = {**DEFAULT_KEYWORDS, "NP_": DEFAULT_KEYWORDS["pgettext"]}
_OPTIONS = {"trimmed": "true", "silent": "false"}
_PLACEHOLDER = re.compile(r"%(?:\(\w+\)[sd]|%)?")
# Templates trust a translation as markup, in attributes too.
_MARKUP = re.compile(r"""[<>"']|&\S""")
# A date that moved with each update would clash in every merge.
_CREATED = datetime(2026, 1, 1, tzinfo=UTC)


def extract() -> Catalog:
    """Every text that is marked for translation, with the files that use it."""
    template = Catalog(creation_date=_CREATED)
    for pattern, method in _SOURCES.items():
        for file in sorted(ROOT.glob(pattern)):
            for _line, text, _notes, context in extract_from_file(method, file, _KEYWORDS, options=_OPTIONS):
                template.add(text, locations=[(file.relative_to(ROOT).as_posix(), 0)], context=context)
    return template


def read(language: str) -> Catalog:
    if not po_file(language).exists():
        heading = "# Companion's texts. See docs/languages.md."
        return Catalog(language, header_comment=heading, project="Companion", fuzzy=False)
    with po_file(language).open("rb") as file:
        return read_po(file, locale=language)


def write(language: str, messages: Catalog) -> None:
    po_file(language).parent.mkdir(parents=True, exist_ok=True)
    with po_file(language).open("wb") as file:
        write_po(file, messages, width=0, sort_output=True, ignore_obsolete=True, include_lineno=False)


def flaws(template: Catalog, messages: Catalog) -> Iterator[str]:
    wanted, given = _by_text(template), _by_text(messages)
    yield from (f"stale: {text}" for text in given if text not in wanted)
    for text in wanted:
        if flaw := _flaw(given.get(text)):
            yield f"{flaw}: {text}"


def _by_text(messages: Catalog) -> dict[str, Message]:
    return {
        " | ".join(_forms(message.id)) + (f" [{message.context}]" if message.context else ""): message
        for message in messages
        if message.id
    }


def _flaw(message: Message | None) -> str | None:
    if message is None or not all(_forms(message.string)):
        return "missing"
    if message.fuzzy:
        return "fuzzy"
    placeholders = set(_PLACEHOLDER.findall(_forms(message.id)[-1]))
    if any(set(_PLACEHOLDER.findall(form)) != placeholders for form in _forms(message.string)):
        return "other placeholders"
    if any(map(_MARKUP.search, _forms(message.string))):
        return "markup or a straight quote (write ’ « »)"
    return None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(text) if isinstance(text, tuple | list) else [text or ""]


def _fill(messages: Catalog, text: str, translation: str) -> None:
    message = _by_text(messages).get(text)
    if message is None:
        raise click.BadParameter(f"No page or module has the text “{text}”.", param_hint="--set")
    message.string = tuple(translation.split(" | ")) if message.pluralizable else translation
    message.flags.discard("fuzzy")


@click.command()
@click.option(
    "--set",
    "given",
    multiple=True,
    type=(str,) * len(LANGUAGES),
    metavar=" ".join(LANGUAGES).upper(),
    help="A text, as this command lists it, and its translations. May be repeated.",
)
def main(given: tuple[tuple[str, ...], ...]) -> None:
    """Add new texts to the catalogues, drop unused ones, and list what is left to translate."""
    template, left = extract(), []
    for column, language in enumerate(TRANSLATED, 1):
        messages = read(language)
        messages.update(template)
        for texts in given:
            _fill(messages, texts[0], texts[column])
        write(language, messages)
        left += [f"{language}: {flaw}" for flaw in flaws(template, messages)]
    click.echo("\n".join(left) or "Every text is translated.")
    sys.exit(1 if left else 0)


if __name__ == "__main__":
    main()
