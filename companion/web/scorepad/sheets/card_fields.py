"""How cards and called melds travel in the entry form's hidden fields."""

from companion.rules.reading import Json

Laid = str | Json
PlayerMeld = int | str | list[str]


def read_melds(text: str) -> list[Laid]:
    """ "3H 4H 5H|KS KD JK:dirty" as a Burraco side's `melds`."""
    parts = (meld.partition(":") for meld in text.split("|") if meld.strip())
    return [{"cards": cards, "burraco": grade} if grade else cards for cards, _, grade in parts]


def write_melds(melds: list[Laid]) -> str:
    graded = ({"cards": meld} if isinstance(meld, str) else meld for meld in melds)
    return "|".join(":".join(filter(None, (meld["cards"], meld.get("burraco")))) for meld in graded)


def read_player_meld(text: str) -> PlayerMeld:
    """ "cards:AH 10H", "names:run dix" or "points:40" as a Pinochle player's meld."""
    form, _, meld = text.partition(":")
    if form == "names":
        return meld.split()
    if form == "points" and meld.isdecimal() and len(meld) < 10:
        return int(meld)
    return meld or 0


def write_player_meld(meld: PlayerMeld) -> str:
    if isinstance(meld, list):
        return f"names:{' '.join(meld)}"
    return f"{'points' if isinstance(meld, int) else 'cards'}:{meld}"
