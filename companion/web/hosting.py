"""What the app knows of the server around it, if there is one."""

from ipaddress import ip_address

from flask import current_app, request

from companion.options import Options


class Hosting:
    """With no server, nothing is counted or limited. `companion.server` puts a subclass in its place."""

    has_links = True
    """Whether other phones can reach the app. Where they can't, no page offers a link or a group."""
    is_pocket = False
    """Whether the app runs inside the phone's browser. Pages then include `templates/pocket/`."""

    def own_urls(self) -> list[str]:
        """Where the app is reached, if it has no public URL."""
        return [request.host_url.rstrip("/")]

    def count_new_group(self) -> None:
        """May raise TooOften."""

    def count_photo(self) -> None:
        """May raise TooOften."""

    def count_wrong_key(self, key: str) -> None:
        """May raise TooOften."""

    def check_tv_code_limit(self) -> None:
        """May raise TooOften, before the code is looked up."""

    def count_wrong_tv_code(self) -> None:
        """Never raises."""


def hosting() -> Hosting:
    found: Hosting = current_app.extensions["hosting"]
    return found


def options() -> Options:
    found: Options = current_app.config["OPTIONS"]
    return found


def base_urls() -> list[str]:
    """Where links point. At least one, the best first, without a closing slash: add what `url_for` gives."""
    public_url = options().public_url
    return [public_url] if public_url else hosting().own_urls()


def own_path() -> str:
    """The request's path as a browser has it: the app may be served under a prefix."""
    return request.script_root + request.path


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
