"""What every screen must pass."""

from functools import lru_cache
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 390, "height": 664}
NARROW = {"width": 320, "height": 568}


class Variant(NamedTuple):
    """One way to look at a page that is already loaded."""

    width: int
    height: int
    scheme: str = "light"
    text: int = 100


VARIANTS = {
    "phone": Variant(**PHONE),
    "dark": Variant(**PHONE, scheme="dark"),
    "narrow": Variant(**NARROW),
    "large-text": Variant(**NARROW, text=200),
    "landscape": Variant(568, 320),
    "tablet": Variant(820, 1100),
    "laptop": Variant(1280, 720),
}

VIOLATIONS = """async (only) => (await axe.run({resultTypes: ['violations'], ...only})).violations
  .map(({id, nodes}) => [id, nodes.map(node => node.html.slice(0, 160))])"""

# A link may be underlined only within a sentence.
LINKS_AS_KEYS = r"""() => [...document.querySelectorAll('a')]
  .filter(el => el.textContent.trim() && el.checkVisibility())
  .filter(el => getComputedStyle(el).textDecorationLine.includes('underline'))
  .filter(el => ![...el.parentNode.childNodes].some(each => /\p{L}/u.test(each.nodeValue ?? '')))
  .map(el => el.outerHTML.slice(0, 120))"""

TEXT_SIZE = "parseFloat(getComputedStyle(document.documentElement).fontSize) * 100 / 16"

SETTLE = """() => document.getAnimations()
  .filter(each => each.effect.getComputedTiming().endTime < Infinity).forEach(each => each.finish())"""

# Links within a sentence are exempt, as in WCAG.
SMALL_TARGETS = """() => [...document.querySelectorAll('a, button, input, select, summary')]
  .filter(el => el.checkVisibility() && getComputedStyle(el).display !== 'inline')
  .filter(el => { const box = el.getBoundingClientRect(); return box.width < 43.5 || box.height < 43.5 })
  .map(el => el.outerHTML.slice(0, 120))"""

CUT_OFF = """() => [...document.querySelectorAll('html, body *')]
  .filter(el => el.checkVisibility() && !el.closest('.unseen, svg, input, select, [data-scrolls]'))
  .filter(el => el.clientWidth && el.scrollWidth > el.clientWidth + 1)
  .map(el => el.outerHTML.slice(0, 120))"""

# A line's rectangle is as high as its font's tallest sign, so a fifth is taken off its top and its foot.
# Bars that stay in place, menus and boxes that scroll pass over other text by design: each is a layer.
MISFITS = r"""() => {
  const faults = new Set(), lines = [];
  const once = (find, known = new Map()) => el => known.get(el) ?? known.set(el, find(el)).get(el);
  const styleOf = once(getComputedStyle), boxOf = once(el => el.getBoundingClientRect());
  const isMenu = el => styleOf(el).position === 'absolute' && el.matches('details > :is(nav, form)');
  const ancestors = once(el => el ? [el, ...isMenu(el) ? [] : ancestors(el.parentElement)] : []);
  const isLayer = once(el =>
    ['sticky', 'fixed'].includes(styleOf(el).position) || styleOf(el).overflowY === 'auto' || isMenu(el));
  const isBox = once(el => !['inline', 'contents'].includes(styleOf(el).display) && !el.closest('svg'));
  const rectangles = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(box => box.width);
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode, parent = node.parentElement, text = node.data.trim().slice(0, 30);
    if (!text || !parent.checkVisibility() || parent.closest('.unseen, select, [data-scrolls]')) continue;
    const around = ancestors(parent), layer = around.find(isLayer);
    for (const {left, right, top, bottom, height} of rectangles(node, 0, node.data.trimEnd().length)) {
      lines.push({node, text, layer, left, right, top: top + height / 5, bottom: bottom - height / 5});
      const tight = around.filter(isBox).find(el => left < boxOf(el).left - 1 || right > boxOf(el).right + 1);
      if (tight) faults.add(`${text} sticks out of ${tight.className || tight.localName}`);
    }
    // The digits in a link are no number.
    for (const {0: number, index} of node.data.includes('://') ? [] : node.data.matchAll(/[−+]?\d+/g)) {
      if (rectangles(node, index, index + number.length).length > 1) faults.add(`${number} is split`);
    }
  }
  for (const [place, a] of lines.entries()) {
    for (const b of lines.slice(place + 1).filter(b => b.node !== a.node && b.layer === a.layer)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.add(`${a.text} overlaps ${b.text}`);
    }
  }
  const {scrollWidth, clientWidth} = document.documentElement;
  return [...faults, ...(scrollWidth > clientWidth ? ['the page scrolls sideways'] : [])];
}"""


def misfits(page):
    """Text that overlaps other text or sticks out of its box, and numbers split over two lines."""
    return page.evaluate(MISFITS)


@lru_cache(maxsize=1)
def _session(page):
    return page.context.new_cdp_session(page)


def set_text_size(page, percent):
    """As the browser's own setting does, which media queries follow too."""
    _session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
    assert page.evaluate(TEXT_SIZE) == percent


def show_as(page, variant, was=None):
    """Each change costs a frame, so what is as it `was` is left alone."""
    if page.viewport_size != (size := {"width": variant.width, "height": variant.height}):
        page.set_viewport_size(size)
    if not was or was.scheme != variant.scheme:
        page.emulate_media(color_scheme=variant.scheme)
    if variant.text != (was.text if was else page.evaluate(TEXT_SIZE)):
        set_text_size(page, variant.text)


def keep_axe_at_hand(page):
    """For a walk through many pages: it is sent to the browser once, and compiled once."""
    page.add_init_script(f"window.loadAxe = () => {{ {Axe().axe_script}\n}}")


def violations(page, only_colours=False):
    """What axe finds. Between light and dark only the colours differ."""
    if not page.evaluate("window.axe ?? window.loadAxe?.(), 'axe' in window"):
        page.evaluate(Axe().axe_script)

    def look():
        page.evaluate(SETTLE)
        return page.evaluate(VIOLATIONS, {"runOnly": ["color-contrast"]} if only_colours else {})

    # News can redraw a screen while axe looks, and it then fades in. A real fault is still there afterwards.
    return look() and look()


def assert_nothing_cut_off(page):
    cut_off = page.evaluate(CUT_OFF)
    assert not cut_off, cut_off


def assert_fit_for_use(page):
    """No axe violation, small target or text cut off: light at a phone's size, dark at the narrowest."""
    for size, scheme in ((NARROW, "dark"), (PHONE, "light")):
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        found, small = violations(page, only_colours=scheme == "dark"), page.evaluate(SMALL_TARGETS)
        assert not found, found
        assert not small, small
        assert_nothing_cut_off(page)
