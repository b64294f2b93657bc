"""How a player's meld travels in the entry form's hidden fields."""

PlayerMeld = int | str | list[str]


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
