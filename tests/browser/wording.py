"""Words that are broken over two lines, or left in English."""

import re
from functools import cache

from babel.dates import get_day_names, get_month_names
from babel.messages.pofile import read_po

from companion.words.language import po_file
from tests.browser.outsized import lengthened
from tests.evenings import NAMES as PLAYERS

# A word may break only at a soft hyphen. Links and ids are no words.
BROKEN_WORDS = r"""() => {
  const broken = [], range = new Range();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const seen = node.parentElement.checkVisibility() && !node.parentElement.closest('.unseen');
    if (!seen || /:\/\//.test(node.data)) continue;
    for (const word of node.data.matchAll(/(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/gu)) {
      range.setStart(node, word.index + (node.data[word.index - 1] === '\u00ad'));
      range.setEnd(node, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map(box => Math.round(box.top))).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""

ALL_TEXT = """() => {
  const page = document.documentElement.cloneNode(true);
  page.querySelectorAll('script, noscript, [lang], time').forEach(each => each.remove());
  const texts = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), found = [];
  while (texts.nextNode()) found.push(texts.currentNode.data);
  for (const name of ['aria-label', 'placeholder', 'title', 'alt'])
    page.querySelectorAll(`[${name}]`).forEach(each => found.push(each.getAttribute(name)));
  return found.join(' ');
}"""

NAMES = {"jk", "zz", "friday", "torneo", *" ".join(map(lengthened, PLAYERS.split())).lower().split()}
NAMES |= set(PLAYERS.lower().split())
TIMES = {"it": "secondo secondi minuto minuti fa", "nb": "sekund sekunder minutt minutter siden"}


def words_in(text):
    prose = re.sub(r"%\(\w+\)[sd]|\S*(://|\.local)\S*|\b[\w-]{16,}\d[\w-]*|\w*\d\w*|\xad", "", text)
    return set(re.findall(r"[^\W\d_]{2,}", prose.lower()))


@cache
def vocabulary(language):
    with po_file(language).open("rb") as file:
        texts = [
            " ".join(each.string) if each.pluralizable else each.string for each in read_po(file) if each.id
        ]
    dates = [
        name
        for names in (get_month_names, get_day_names)
        for width in ("abbreviated", "wide")
        for name in names(width, locale=language).values()
    ]
    return words_in(" ".join([*texts, *dates, TIMES.get(language, "")])) | NAMES


def broken_words(page):
    """A name that is wider than the page has to break."""
    return [word for word in page.evaluate(BROKEN_WORDS) if len(word) < 30]


def left_in_english(page, language):
    return sorted(words_in(page.evaluate(ALL_TEXT)) - vocabulary(language))
