"""A sheet of one's own, read but not stored: its layout, the matches that follow, and what is in doubt."""

from collections import Counter
from datetime import timedelta
from functools import cache

from companion.matches.players import known_names
from companion.rules import Scorer, Table
from companion.rules.faults import Fault, Refused, fault
from companion.rules.race import bidder_decides, run_race
from companion.rules.reading import Json
from companion.rules.scorer import GAMES, game_named
from companion.rules.settings import Settings
from companion.store.database import iso, now
from companion.transfer.csv_file.columns import GameColumns
from companion.transfer.intake.arrivals import Arrival, arrive
from companion.transfer.own_sheet.answers import Answers
from companion.transfer.own_sheet.days import Days
from companion.transfer.own_sheet.doubts import check_totals, likely_target, likeness_to_totals
from companion.transfer.own_sheet.earlier import find_earlier, stored_scores
from companion.transfer.own_sheet.found import Found, find_matches
from companion.transfer.own_sheet.hands import Played, added, read_hand
from companion.transfer.own_sheet.layout import SCORES, Block
from companion.transfer.own_sheet.names import find_twins, seats, side_named, written_sides
from companion.transfer.own_sheet.proposal import propose
from companion.transfer.own_sheet.sheet import Sheet
from companion.transfer.report import Incoming, Unimportable, at_cell
from companion.transfer.spreadsheets.dates import day_of
from companion.transfer.spreadsheets.headings import is_filler
from companion.transfer.spreadsheets.numbers import is_numeral
from companion.transfer.spreadsheets.rows import column_letter


class Reading:
    """A sheet that can't be read has a `refusal` and no matches, but still a layout to put right."""

    def __init__(self, group_pk: int, sheet: Sheet, answers: Answers) -> None:
        self.sheet, self.answers = sheet, answers
        self.game = answers.game or next(iter(GAMES))
        self.warnings: list[tuple[Fault, ...]] = []
        self.refusal: tuple[Fault, ...] = ()
        self.matches: list[Found] = []
        self.arrivals: list[Arrival] = []
        """One for each match."""
        self.twins: dict[str, str] = {}
        self.likely_target: int | None = None
        self._has_told_of_thousands = False
        self._part = GameColumns.of(self.game)
        self._scorer_at = cache(self._new_scorer)
        self.rules = self._rules()
        self.layout = propose(sheet.rows, self.game, self.rules, answers, self._warn)
        try:
            if not self.refusal:
                self._read(group_pk)
        except Unimportable as refusal:
            self.refusal, self.matches, self.arrivals = refusal.faults, [], []

    def _warn(self, *sentences: Fault) -> None:
        # A sheet may mark every thousand, and that must not bury the other warnings.
        if sentences[-1].code == "read_as_thousands":
            if self._has_told_of_thousands:
                return
            self._has_told_of_thousands = True
        self.warnings.append(sentences)

    def _rules(self) -> Settings:
        settings: type[Settings] = game_named(self.game).settings
        try:
            return settings.of(self.answers.given_rules)
        except Refused as refusal:
            cause = refusal.faults[0]
            if cause.field == "preset":
                self.refusal = (fault("no_such_preset_for_sheet", choices=", ".join(settings.PRESETS)),)
            else:
                self.refusal = (fault("at_rule", rule=cause.field[:40]), cause)
            return settings.of()

    def _read(self, group_pk: int) -> None:
        answers, layout = self.answers, self.layout
        found = find_matches(self.sheet.rows, layout, Days(self.sheet.rows, layout, answers, self._warn))
        if not layout.blocks[0].header and not answers.rows:
            raise Unimportable(fault("no_header"))
        if not found:
            raise Unimportable(at_cell(layout.blocks[0].number), fault("no_scores"))
        if answers.game is None:
            raise Unimportable(fault("game_needed"))
        for block in {match.block.number: match.block for match in found}.values():
            self._check_columns(block)
        if len(self.sheet.names) > 1 and not answers.sheet:
            others = ", ".join(name for name in self.sheet.names if name != self.sheet.name)
            self._warn(fault("other_sheets", name=self.sheet.name[:40], names=others[:200]))
        played = [self._play(match, found[index - 1] if index else None) for index, match in enumerate(found)]
        self._judge(found, played)
        for match, hands in zip(found, played, strict=True):
            self._describe(match, hands, is_last=match is found[-1])
        self.matches = found
        find_earlier(group_pk, self.game, found, answers)
        self.arrivals = [arrive(Incoming(match.document, match.place)) for match in found]
        self._ask_about(group_pk)

    def _check_columns(self, block: Block) -> None:
        scores = [column for column, role in enumerate(block.columns) if role.startswith("score")]
        for column in scores:
            is_said = column in self.answers.columns or block.has_names_in_rows or not block.header
            if not block.titles[column] and not is_said and not block.having("scores"):
                number = next(
                    (row.number for row in block.body if is_numeral(row.cell(column))), block.number
                )
                raise Unimportable(at_cell(number, column_letter(column)), fault("more_cells_than_columns"))
        is_only_won = not scores and block.having("winner") and self.layout.rows_hold == "results"
        is_known = all(block.columns[column] in (*SCORES, "scores") for column in scores)
        if not is_known or not (len(block.scores) > 1 or block.having("scores") or is_only_won):
            names = ", ".join(block.titles[column] or column_letter(column) for column in scores)[:120]
            raise Unimportable(at_cell(block.number), fault("sides_miscounted", names=names or "–"))

    def _play(self, match: Found, before: Found | None) -> list[Played]:
        """Its sides and its hands, each with its own scores."""
        block, first = match.block, match.hands[0].rows[0]
        sides = written_sides(block, first, self._part)
        if block.has_names_in_rows and not any(sides) and before:
            sides = before.written_sides
        if len(sides) < 2:
            raise Unimportable(at_cell(block.number), fault("sides_miscounted", names="–"))
        is_result = self.layout.rows_hold == "results"
        figures = [" ".join(map(first.cell, side)).strip() for side in block.scores]
        if is_result and len(figures) == 3 and figures.count("") == 1:
            # One of three was away.
            away = block.scores[figures.index("")]
            columns = ["skip" if at in away else role for at, role in enumerate(block.columns)]
            match.block = block = Block(block.header, block.body, block.titles, columns)
            sides = sides if block.has_names_in_rows else written_sides(block, first, self._part)
        match.written_sides = sides
        if is_result and not any(figures) and not block.cell(first, "scores"):
            return [Played([first], {}, [0] * len(sides))]
        scorer = self._scorer(match)
        hands = [read_hand(block, hand.rows, sides, scorer, self._warn) for hand in match.hands]
        for hand in hands:
            if len(hand.scores) != len(sides):
                raise Unimportable(at_cell(hand.rows[0].number), fault("one_per_side", sides=len(sides)))
        return _differences(hands) if self.layout.rows_hold == "totals" else hands

    def _seats(self, match: Found) -> list[list[str]]:
        row = match.number if match.block.has_names_in_rows else match.block.number
        return seats(match.written_sides, self.answers.names, row)

    def _scorer(self, match: Found) -> Scorer:
        try:
            return self._scorer_at(Table.of(self._seats(match)))
        except Unimportable:
            raise
        except Refused as refusal:
            raise Unimportable(match.place("sides"), refusal.faults[0]) from None

    def _new_scorer(self, table: Table) -> Scorer:
        return Scorer.of(
            self.game, {"preset": self._part.default_preset(table)} | self.answers.given_rules, table
        )

    def _judge(self, found: list[Found], played: list[list[Played]]) -> None:
        every = [hand.scores for hands in played for hand in hands]
        if "preset" not in self.answers.given_rules and self._part.needs_preset(every):
            raise Unimportable(at_cell(found[0].number), fault("scale_needed"))
        if self.layout.rows_hold == "results":
            return
        likenesses = {
            match.number: 0
            if check_totals(match, hands, self.answers, self._warn)
            else likeness_to_totals(hands, self.rules)
            for match, hands in zip(found, played, strict=True)
            if len(hands) > 1
        }
        if self.answers.rows is None and any(likenesses.values()):
            here, counts = at_cell(max(likenesses, key=likenesses.__getitem__)), Counter(likenesses.values())
            is_most = 2 * (counts[1] + counts[2]) >= len(likenesses)
            if counts[2] and is_most:
                raise Unimportable(here, fault("running_or_hands"))
            if counts[2] or is_most:
                self._warn(here, fault("may_be_totals"))

    def _describe(self, match: Found, hands: list[Played], is_last: bool) -> None:
        scorer, zone = self._scorer(match), self.answers.zone
        dates = [hand.played_at for hand in match.hands if hand.played_at]
        match.scores, match.day = [hand.scores for hand in hands], day_of(dates[0], zone) if dates else None
        match.document = {"game": self.game, "sides": self._seats(match), "rules": scorer.rules.model_dump()}
        match.document |= {"started_at": iso(dates[0])} if dates else {"dated": False}
        if self.layout.rows_hold == "results":
            match.document |= self._result(match, scorer.rules)
            return
        race = run_race(scorer.rules, [0] * scorer.table.sides, hands)
        is_old = bool(dates) and day_of(dates[-1], zone) < day_of(now(), zone) - timedelta(days=1)
        facts = [
            hand.facts
            | {
                "note": " ".join(filter(None, (match.block.cell(row, "note") for row in own.rows))),
                "played_at": own.played_at and iso(own.played_at),
            }
            for hand, own in zip(hands, match.hands, strict=True)
        ]
        last = len(race.running) - 1
        before = added(hands[:last]) or [0] * scorer.table.sides
        if hands[last].bidder is None and bidder_decides(scorer.rules, before, hands[last].scores):
            winner = self._winner(match, last, is_unclear=True)
            facts[last] |= {} if winner is None else {"bidder": winner}
        if last + 1 < len(hands):
            self._warn(at_cell(hands[last + 1].rows[0].number), fault("hands_after_the_end", number=last + 1))
        match.document |= {"hands": facts, "ended_early": race.state == "running" and (is_old or not is_last)}

    def _result(self, match: Found, rules: Settings) -> Json:
        [totals] = match.scores
        is_tied = totals.count(max(totals)) > 1
        winner = self._winner(match, 0, is_tied or bidder_decides(rules, [0] * len(totals), totals))
        if (
            winner is not None
            and totals[winner] < max(totals)
            and max(totals) >= rules.target > totals[winner]
        ):
            self._warn(at_cell(match.number), fault("winner_not_highest"))
        return {"result": totals, "winner": winner}

    def _winner(self, match: Found, hand: int, is_unclear: bool) -> int | None:
        block, sides = match.block, match.written_sides
        cell = block.cell(match.hands[hand].rows[0], "winner")
        is_listed_first = block.has_names_in_rows and not block.having("side1")
        winner = 0 if is_listed_first else side_named(cell, sides)
        if winner is None and not is_filler(cell):
            self._warn(at_cell(match.number), fault("no_such_side_in_sheet", cell=cell[:40]))
        match.is_winner_unclear = is_unclear and winner is None
        given = self.answers.winners.get(match.number)
        if match.is_winner_unclear and given is None:
            self._warn(at_cell(match.number), fault("winner_unclear"))
        return given if given is not None and given < len(sides) else winner

    def _ask_about(self, group_pk: int) -> None:
        answers, matches = self.answers, self.matches
        rows = (arrival.match for arrival in self.arrivals)
        unfinished = sum(row["state"] == "ended" for row in rows)
        if unfinished and "target" not in answers.rules:
            self._warn(fault("target_not_reached", count=unfinished, target=self.rules.target))
            over = [
                match.scores for match in matches if match is not matches[-1] or match.document["ended_early"]
            ]
            self.likely_target = likely_target(over, self.rules.target)
        self.twins = find_twins([m.written_sides for m in matches if m.fate == "new"], known_names(group_pk))
        for name, twin in self.twins.items():
            if name not in answers.names:
                self._warn(fault("name_has_twin", name=name, twin=twin))
        for match in matches:
            if match.fate == "changed" and not answers.choice_for(match.number):
                self._warn(at_cell(match.number), fault("match_changed"))
            elif match.fate == "same" and match.earlier:
                if match.earlier.binned_at:
                    self._warn(at_cell(match.number), fault("match_is_binned"))
                elif stored_scores(match.earlier) != match.scores:
                    self._warn(at_cell(match.number), fault("match_differs"))


def _differences(totals: list[Played]) -> list[Played]:
    befores = [[0] * len(totals[0].scores), *(each.scores for each in totals)]
    own = (
        [total - earlier for total, earlier in zip(each.scores, before, strict=True)]
        for each, before in zip(totals, befores, strict=False)
    )
    return [Played(each.rows, {"written": scores}, scores) for each, scores in zip(totals, own, strict=True)]
