"""python3 run.py screens DIR"""

from base64 import b64encode
from collections import defaultdict
from contextlib import contextmanager
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import sync_playwright

from companion.app import create_app
from companion.options import Options
from companion.words.catalogues import TRANSLATED
from run import installed_chromium
from tests.browser.conftest import QUIET, serve
from tests.browser.looks import PHONE, VARIANTS, show_as
from tests.browser.outsized import OutsizedClub
from tests.browser.screens import WALKS, unfold
from tests.browser.showcase import showcase
from tests.browser.thumb import steady
from tests.driver import Club

BY_NAME = {walk.__name__: walk for walk in (*WALKS, showcase)}
# A sheet is read whole on a laptop's screen, so it holds about this many pixels of screenshots.
SHEET_WIDTH, SHEET_HEIGHT = 2000, 1500
STYLE = """body { display: grid; grid-template-columns: repeat(%(columns)s, %(width)spx); gap: 16px;
  width: min-content; margin: 0; padding: 16px; background: #d9d5c8; font: 600 15px system-ui }
figure { margin: 0 }
figcaption { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
img { display: block; width: 100%%; border-radius: 14px }"""


@contextmanager
def phone_for(browser, site, club, **options):
    usual = {"viewport": PHONE, "has_touch": True, "service_workers": "block", "reduced_motion": "reduce"}
    with browser.new_context(base_url=site, **usual, **options) as context:
        context.request.get(f"/join/{club.keys['owner']}", max_redirects=0)
        yield steady(context).new_page()


def shoot(page, variant, whole=False):
    """A whole page is drawn in a window as high as itself, so that its tabs lie at its foot."""
    show_as(page, variant)
    if whole:
        height = min(page.evaluate("document.documentElement.scrollHeight"), SHEET_HEIGHT)
        show_as(page, variant._replace(height=height))
    return page.screenshot(animations="disabled")


def compose(browser, shots, path, width, columns, scale=1):
    """Shots are pairs of a label and a PNG."""
    figures = "".join(
        f"<figure><figcaption>{escape(label)}</figcaption>"
        f'<img src="data:image/png;base64,{b64encode(png).decode()}"></figure>'
        for label, png in shots
    )
    with browser.new_context(device_scale_factor=scale) as context:
        page = context.new_page()
        style = STYLE % {"columns": min(columns, len(shots)), "width": width}
        page.set_content(f"<!doctype html><style>{style}</style>{figures}")
        page.locator("body").screenshot(path=path)
    click.echo(path)


def draw_sheets(browser, shots, stem, variant, whole):
    width = min(variant.width, SHEET_WIDTH // 2)
    columns = SHEET_WIDTH // width
    rows = 1 if whole else max(1, SHEET_HEIGHT * variant.width // (variant.height * width))
    for number, first in enumerate(range(0, len(shots), columns * rows), 1):
        compose(browser, shots[first : first + columns * rows], f"{stem}-{number}.png", width, columns)


def draw_readme_picture(browser, site, club, path):
    with phone_for(browser, site, club, locale="en-GB", device_scale_factor=2) as page:
        shots = [("", shoot(page, VARIANTS["phone"])) for _ in showcase(page, club)]
    compose(browser, shots, path, PHONE["width"], columns=4, scale=1.25)


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--walk", "-w", "walks", multiple=True, type=click.Choice(list(BY_NAME)), help="All, unless named."
)
@click.option(
    "--only", "-o", multiple=True, metavar="TEXT", help="Only the screens with this in their label."
)
@click.option(
    "--variant", "-v", "variants", multiple=True, type=click.Choice([*VARIANTS, "all"]), default=["phone"]
)
@click.option("--language", type=click.Choice(["en", *TRANSLATED]), default="en")
@click.option("--outsized", is_flag=True, help="With 40-character names and five-digit totals.")
@click.option(
    "--whole", is_flag=True, help=f"Each page down to {SHEET_HEIGHT} px, and not just its first screen."
)
@click.option("--unfolded", is_flag=True, help="With all that folds away opened.")
@click.option("--readme", is_flag=True, help="Draw the README's picture, screens.png, and nothing else.")
def main(folder, walks, only, variants, language, outsized, whole, unfolded, readme):
    """Draw Companion's screens into contact sheets in FOLDER. -w, -o and -v may each be repeated."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as store, sync_playwright() as playwright:
        app = create_app(Options(data=store))
        site = serve(app)
        browser = playwright.chromium.launch(executable_path=installed_chromium(), args=QUIET)
        if readme:
            draw_readme_picture(browser, site, Club(app), folder / "screens.png")
            return
        shots = defaultdict(list)
        for walk in [BY_NAME[name] for name in walks] or WALKS:
            club = OutsizedClub(app) if outsized else Club(app)
            with phone_for(browser, site, club, locale=language) as page:
                for screen in walk(page, club):
                    label = f"{walk.__name__}: {screen}"
                    if only and not any(text in label for text in only):
                        continue
                    if unfolded:
                        unfold(page)
                    for name in VARIANTS if "all" in variants else variants:
                        shots[name].append((label, shoot(page, VARIANTS[name], whole)))
                    show_as(page, VARIANTS["phone"])
        if not shots:
            raise click.UsageError(f"No screen has {' or '.join(only)} in its label.")
        for name, pictures in shots.items():
            draw_sheets(browser, pictures, folder / name, VARIANTS[name], whole)


if __name__ == "__main__":
    main(prog_name="run.py screens")
