"""How a side's melds travel in the entry form's hidden fields."""

from companion.rules.reading import Json

Laid = str | Json


def read_melds(text: str) -> list[Laid]:
    """ "3H 4H 5H|KS KD JK:dirty" as a Burraco side's `melds`."""
    parts = (meld.partition(":") for meld in text.split("|") if meld.strip())
    return [{"cards": cards, "burraco": grade} if grade else cards for cards, _, grade in parts]


def write_melds(melds: list[Laid]) -> str:
    graded = ({"cards": meld} if isinstance(meld, str) else meld for meld in melds)
    return "|".join(":".join(filter(None, (meld["cards"], meld.get("burraco")))) for meld in graded)
