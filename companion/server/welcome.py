"""What the console says when the server starts."""

from itertools import zip_longest

import click
import segno

from companion.options import Options
from companion.server.addresses import join_link, own_url, phone_urls
from companion.server.network import EVERY_INTERFACE, http_url, lan_addresses
from companion.store.dated_backups import backup_folder, newest_backup
from companion.store.health import sqlite_file

QR_BORDER = 2
# By whether the upper and the lower square are dark. The ink is the light part, as on most consoles.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


def hosted_welcome(options: Options) -> list[str]:
    """It goes to a log, so it holds no key."""
    lines = _running(options)
    if options.public_url:
        lines.append(f"Its public address is {options.public_url}")
    if options.invite_only:
        lines.append("Only `companion links --new` makes groups.")
    return lines


def home_welcome(
    options: Options, scorer_key: str, *, opened: bool, encoding: str | None, is_empty: bool = False
) -> list[str]:
    """The QR code comes last, so that it is whole even in a small window."""
    owner = "The owner's link is opening in your browser. " if opened else ""
    lines = [
        *_running(options),
        *_backups(options, is_empty),
        f"{owner}`companion links` prints all the links.",
        "",
    ]
    links = [join_link(url, scorer_key) for url in phone_urls(options)]
    if not links:
        return [
            *lines,
            f"Phones can't connect, because {_why_unreachable(options)}.",
            "To keep score on this computer, open:",
            f"  {join_link(own_url(options), scorer_key)}",
        ]
    if not options.public_url:
        lines += [*_what_to_check(options), ""]
    return [
        *lines,
        "To keep score on a phone, scan the code or open:",
        *(f"  {link}" for link in links),
        *(f"  {line}" for line in _qr_lines(links[0], encoding)),
    ]


def _running(options: Options) -> list[str]:
    return [
        f"Companion is running at {own_url(options)} (Ctrl+C stops it)",
        f"Matches are kept in {options.store_name}",
    ]


def _backups(options: Options, is_empty: bool) -> list[str]:
    file = sqlite_file(options.database_url)
    if not file:
        return []
    # A file that was deleted looks like a first start.
    if is_empty and (backup := newest_backup(file)):
        return [f"There are no matches there. If some are missing, the newest backup is {backup}"]
    return [f"Backups are kept in {backup_folder(file)}"]


def _why_unreachable(options: Options) -> str:
    if options.listening_host in EVERY_INTERFACE:
        return "this computer is on no network"
    return f"the server listens only on {options.listening_host}"


def _what_to_check(options: Options) -> list[str]:
    port = options.listening_port
    others = lan_addresses()[1:] if options.listening_host in EVERY_INTERFACE else []
    return [
        "If a phone can't connect, check that:",
        "  - it is on the same Wi-Fi as this computer, not a guest network or a VPN",
        f"  - this computer's firewall lets Python take connections on port {port}",
        *(f"  - the right address isn't {http_url(other, port)} instead" for other in others),
    ]


def _qr_lines(text: str, encoding: str | None) -> list[str]:
    """In white on black whatever the console's own colours, and in ASCII if it has no block signs."""
    rows = [list(row) for row in segno.make_qr(text, error="L").matrix_iter(border=QR_BORDER)]
    if _can_write("".join(_HALVES.values()), encoding):
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows))
        lines = ("".join(_HALVES[halves] for halves in zip(*pair, strict=True)) for pair in pairs)
        return [click.style(line, fg="bright_white", bg="black") for line in lines]
    light, dark = click.style("##", fg="bright_white", bg="bright_white"), click.style("  ", bg="black")
    return ["".join(dark if square else light for square in row) for row in rows]


def _can_write(signs: str, encoding: str | None) -> bool:
    try:
        signs.encode(encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True
