"""Taps that are meant one by one, and double taps."""

# A test is quicker than any finger, and a busy machine slower, so each tap sets the page's clock:
# at least 600 ms after the last one, or 200 ms for the second of a double tap.
STEADY = """(() => {
  if (window.isSteady) return;
  window.isSteady = true;
  const now = Date.now;
  Date.now = () => now() + Number(sessionStorage.ahead ?? 0);
  addEventListener("pointerdown", () => {
    const due = Number(sessionStorage.tapped ?? 0) + (sessionStorage.echo ? 200 : 600);
    const wanted = sessionStorage.echo ? due : Math.max(due, Date.now());
    Object.assign(sessionStorage, { ahead: wanted - now(), tapped: wanted, echo: "" });
  }, true);
})()"""


def steady(page):
    page.add_init_script(STEADY)
    return page


def double_tap(page, target, between=150):
    """Twice on one spot of a steady page, whatever has come to lie there."""
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(between)
    page.wait_for_function("() => (sessionStorage.echo = 1)")
    page.touchscreen.tap(*spot)
