"""What the console says when the server starts."""

from companion.options import Options
from companion.server.addresses import join_link, own_url, phone_urls
from companion.server.network import EVERY_INTERFACE, http_url, lan_addresses
from companion.server.qr import qr_lines
from companion.store.dated_backups import backup_folder, newest_backup
from companion.store.health import sqlite_file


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
        *(f"  {line}" for line in qr_lines(links[0], encoding)),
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
