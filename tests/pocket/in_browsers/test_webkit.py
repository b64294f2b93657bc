"""A whole match in Safari's engine."""

from selenium.common import NoSuchFrameException, NoSuchWindowException

from tests.browser.thumb import STEADY
from tests.webkit.conftest import display, webkit  # noqa: F401
from tests.webkit.player import WebKitPlayer, soon


class FramedPlayer(WebKitPlayer):
    def open_app(self):
        self.driver.get(self.site)
        self.waits_for("!top.document.querySelector('iframe').hidden", patience=120)

    def run(self, script, *arguments):
        """WebDriver loses the frame with each page."""
        try:
            self.driver.switch_to.default_content()
            self.driver.switch_to.frame(0)
            return super().run(script, *arguments)
        except (NoSuchFrameException, NoSuchWindowException) as error:
            raise AssertionError("The page is changing.") from error

    def touch(self, *target):
        soon(lambda: self.run(STEADY))
        super().touch(*target)


def test_a_match_is_won_with_the_file_server_stopped_and_is_there_at_the_next_start(webkit, host):  # noqa: F811
    player = FramedPlayer(webkit, host.url)
    player.open_app()
    player.sees("Ready to work offline")
    host.stop()
    player.link("Burraco")
    for place, name in enumerate(("Ada", "Bo", "Cy", "Di")):
        player.fill(f"name.{place}", name)
    player.key("Start")
    for hand in range(1, 5):
        player.enter_burraco_hand()
        player.sees_scores(645, 85)
        player.save()
        player.sees_totals(645 * hand, 85 * hand)
    player.sees("Won by Ada & Bo")

    webkit.get("about:blank")
    player.open_app()
    player.sees_totals(2580, 340)
    player.waits_for("top.document.getElementById('starting').hidden", patience=120)
    player.link("History")
    player.sees("2580")
    player.waits_for("top.location.hash === '#/history' && top.document.title === 'History · Companion'")
    player.run("top.history.back()")
    player.key("Rematch")
    player.sees_totals(0, 0)
