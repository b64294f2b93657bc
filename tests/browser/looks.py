"""What every screen must pass."""

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 390, "height": 664}
NARROW = {"width": 320, "height": 568}

VIOLATIONS = """async () => (await axe.run({resultTypes: ['violations']})).violations
  .map(({id, nodes}) => [id, nodes.map(node => node.html)])"""

# Links within a sentence are exempt, as in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll('a, button, input, select, summary')]
  .filter(el => el.checkVisibility() && getComputedStyle(el).display !== 'inline')
  .filter(el => { const box = el.getBoundingClientRect(); return box.width < 43.5 || box.height < 43.5 })
  .map(el => el.outerHTML.slice(0, 120))"""

CUT_OFF = """() => [...document.querySelectorAll('html, body *')]
  .filter(el => el.checkVisibility() && !el.closest('.unseen, svg, input, select, [data-scrolls]'))
  .filter(el => el.clientWidth && el.scrollWidth > el.clientWidth + 1)
  .map(el => el.outerHTML.slice(0, 120))"""


def assert_nothing_cut_off(page):
    cut_off = page.evaluate(CUT_OFF)
    assert not cut_off, cut_off


def assert_fit_for_use(page):
    """No axe violation, small target or text cut off: light at a phone's size, dark at the narrowest."""
    for size, scheme in ((NARROW, "dark"), (PHONE, "light")):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        if not page.evaluate("'axe' in window"):
            page.evaluate(Axe().axe_script)
        violations, small = page.evaluate(VIOLATIONS), page.evaluate(SMALL_TARGETS)
        assert not violations, violations
        assert not small, small
        assert_nothing_cut_off(page)
