"""Minifying changes nothing that a browser reads."""

from companion.web.assets import STATIC, static_path

# Values that hold a var() are kept as written, so the spaces that mean nothing are taken out of all.
RULES = r"""text => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(text);
  return [...sheet.cssRules]
    .map(rule => rule.cssText.replace(/\s+/g, " ").replace(/([(,:]) | (?=[),])/g, "$1"));
}"""


def test_every_stylesheet_is_served_smaller_with_the_same_rules(new_phone):
    """Within @container, rcssmin takes the space out of `a :is(b)`. Write `a *:is(b)` there."""
    page = new_phone()
    for file in sorted(STATIC.glob("css/*.css")):
        source = file.read_text(encoding="utf-8")
        served = page.request.get(f"{static_path()}/css/{file.name}").text()
        assert len(served) < len(source)
        assert page.evaluate(RULES, served) == page.evaluate(RULES, source), file.name
