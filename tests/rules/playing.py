"""Tables, hands and short ways to ask the rules about them."""

from companion.rules import Refused, Scorer, Table

TWO, THREE, FOUR, SIX = Table(2, 1), Table(3, 1), Table(2, 2), Table(3, 2)


def burraco(table=FOUR, **rules):
    return Scorer.of("burraco", rules, table)


def pinochle(**rules):
    return Scorer.of("pinochle", rules, THREE if rules.get("preset") == "cutthroat" else FOUR)


def side(**facts):
    """A Burraco side that has played its pozzetto."""
    return {"pozzetto": "played"} | facts


def closer(**facts):
    """A side that closed, worth 300 as it stands."""
    return side(closed=True, dirty=1, table=100) | facts


def sides(*each, **facts):
    return {"sides": list(each)} | facts


def contract(bid=300, meld=(180, 60), tricks=(130, 120), **facts):
    """A Pinochle hand that the first side bid. With no tricks it is thrown in."""
    ending = {"thrown_in": True} if tricks is None else {"tricks": list(tricks)}
    return {"bidder": 0, "bid": bid, "meld": list(meld)} | ending | facts


def scored(scorer, hand):
    facts = scorer.read(hand)
    scorer.check(facts)
    return scorer.score(facts)


def points(scorer, hand):
    return scored(scorer, hand).points


def reasons(scorer, hand):
    return [[(each.code, each.points) for each in side] for side in scored(scorer, hand).reasons]


def listed(faults):
    """Each fault as its code and field, and its values if it has any."""
    return [(each.code, each.field, each.values)[: 3 if each.values else 2] for each in faults]


def raised(action, *arguments, **options):
    try:
        action(*arguments, **options)
    except Refused as refusal:
        return listed(refusal.faults)
    return []


def refused(scorer, hand, totals=None):
    return raised(lambda: scorer.check(scorer.read(hand), totals))


def unusual(scorer, hand):
    assert refused(scorer, hand) == []
    return listed(scorer.warnings(scorer.read(hand)))
