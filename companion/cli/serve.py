"""`companion serve`, which is also what `companion` alone does."""

import io
import os
import signal
import sys
from contextlib import nullcontext
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from companion.cli.store import open_store, store_options

if TYPE_CHECKING:
    from companion.options import Options

public_url_option = click.option(
    "--public-url", metavar="URL", envvar="COMPANION_PUBLIC_URL", help="The address that links point to."
)


@click.command()
@click.option(
    "--host",
    metavar="ADDRESS",
    envvar="COMPANION_HOST",
    help="Listen here. By default on every network, or with --hosted on 127.0.0.1.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="PORT",
    envvar="COMPANION_PORT",
    help="Listen on this port, not 2005. With 0, any free one.",
)
@click.option(
    "--hosted", is_flag=True, envvar="COMPANION_HOSTED", help="Serve a club or the public, behind a proxy."
)
@click.option(
    "--invite-only",
    is_flag=True,
    envvar="COMPANION_INVITE_ONLY",
    help="Let only `companion links --new` make groups.",
)
@public_url_option
@click.option(
    "--trusted-proxy",
    metavar="ADDRESS",
    envvar="COMPANION_TRUSTED_PROXY",
    help="Believe the X-Forwarded-* headers that come from this address.",
)
@store_options
def serve(**given: Any) -> None:
    """Start the scorepad, and print the link for phones."""
    _exit_on_signals()

    from companion.cli.failures import told_in_one_line
    from companion.options import Options
    from companion.server.awake import awake_during_play
    from companion.server.listening import listen, serve_until_stopped
    from companion.server.upkeep import upkeep

    with told_in_one_line():
        options = Options(**given)
        listener = listen(options.listening_host, options.listening_port)
    options = replace(options, host=options.listening_host, port=listener.getsockname()[1])
    with listener, open_store(options) as app:
        with app.app_context():
            _welcome(options)
        with upkeep(app), nullcontext() if options.hosted else awake_during_play(app):
            serve_until_stopped(app, listener)


def _welcome(options: "Options") -> None:
    from companion.matches.groups import group_keys, home_group
    from companion.server.addresses import join_link, own_url, remember_address
    from companion.server.browser import open_in_browser
    from companion.server.upkeep import has_matches
    from companion.server.welcome import home_welcome, hosted_welcome

    remember_address(options)
    if options.hosted:
        lines = hosted_welcome(options)
    else:
        keys = group_keys(home_group().pk)
        opened = open_in_browser(join_link(own_url(options), keys["owner"].secret))
        encoding = getattr(sys.stdout, "encoding", None)
        lines = home_welcome(
            options, keys["scorer"].secret, opened=opened, encoding=encoding, is_empty=not has_matches()
        )
    say(lines)


def say(lines: list[str]) -> None:
    """Print on any console, whichever letters it lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    if sys.platform == "win32":
        os.system("")  # leaves an older console showing colours, not their codes
    click.echo("\n".join(lines))


def _exit_on_signals() -> None:
    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: sys.exit(0))
