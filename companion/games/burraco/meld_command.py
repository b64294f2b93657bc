"""`companion meld burraco`."""

from collections.abc import Iterator

from companion.cli.meld import MeldCommand
from companion.rules.reading import Json


class BurracoCommand(MeldCommand):
    help = "Read one run or set, and say what it is worth."

    def lines(self, answer: Json) -> Iterator[str]:
        if not answer["valid"]:
            yield f"No meld. {answer['reason']}"
            return
        yield f"{answer['kind'].capitalize()}: {answer['cards']}"
        yield f"Cards: {answer['points']}"
        if grade := answer["burraco"]:
            yield f"Burraco, {'semi-clean' if grade == 'semi' else grade}: {answer['bonus']}"
            yield f"Total: {answer['points'] + answer['bonus']}"


PART = BurracoCommand()
