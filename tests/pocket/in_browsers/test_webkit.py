"""A whole match in Safari's engine."""

from tests.browser.thumb import STEADY
from tests.webkit.conftest import display, webkit  # noqa: F401
from tests.webkit.player import WebKitPlayer


class FramedPlayer(WebKitPlayer):
    def open_app(self):
        self.driver.get(self.site)
        self.waits_for("!top.document.querySelector('iframe').hidden", patience=120)

    def run(self, script, *arguments):
        """WebDriver loses the frame whenever the shell's address changes. It then refuses a touch whole."""
        self.driver.switch_to.default_content()
        self.driver.switch_to.frame(0)
        return super().run(f"{STEADY}; {script}", *arguments)

    def back(self):
        self.driver.switch_to.default_content()
        self.driver.execute_script("history.back()")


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
    player.back()
    player.key("Rematch")
    player.sees_totals(0, 0)
