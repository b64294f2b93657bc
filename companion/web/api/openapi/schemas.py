"""JSON Schemas, from the very shapes that read the requests and make a match's documents."""

from functools import reduce
from operator import or_
from types import GenericAlias
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from pydantic_core import core_schema

from companion.matches.changing import Changes
from companion.matches.documents import HandHeading, HandResult, MatchSummary
from companion.matches.ledger import Label
from companion.matches.starting import NewMatch
from companion.rules.facts import Facts, Penalty, Written
from companion.rules.game import Game
from companion.rules.reading import Json, Shape
from companion.rules.scorer import GAMES
from companion.rules.settings import Settings
from companion.rules.tournament.terms import Terms
from companion.tournaments.documents import TournamentDocument, TournamentSummary
from companion.tournaments.results import Slip
from companion.tournaments.starting import NewTournament
from companion.web.api.openapi.game import GameApi
from companion.web.api.tournament_routes import NewRound

SCHEMAS = "#/components/schemas/"

Model = type[BaseModel]


class Fault(Shape, defer_build=True):
    code: str
    message: str = Field(description="For people, in the language of Accept-Language.")
    field: str = Field(description="A path such as sides.0.table; empty where no one field is at fault.")


class Error(Shape, defer_build=True):
    error: Fault = Field(description="The first of the faults.")
    faults: list[Fault] = Field(min_length=1)


class Saved(HandResult, HandHeading):
    """What a saved hand has beside its facts. The API puts its warnings into words."""

    warnings: list[Fault] = Field(description="What is unusual about it.")  # type: ignore[assignment]


def request_shapes() -> dict[str, Any]:
    """By the names that operations know them by."""
    shapes: dict[str, Any] = {}
    new_matches, all_rules = [], []
    for name, game in GAMES.items():
        all_rules.append(_given_rules(game))
        rules, cards = (all_rules[-1] | None, None), f"{name.title()}Cards"
        new_matches.append(_model(f"New{name.title()}Match", NewMatch, game=Literal[name], rules=rules))
        if game.counting:
            shapes[cards] = _model(cards, game.counting.question, rules=rules)
    return shapes | {
        "NewGroup": _model("NewGroup", Shape),
        "NewMatch": _any_of(*new_matches),
        "Changes": _model("Changes", Changes, rules=(_any_of(*all_rules, None), None)),
        "NewTournament": _model(
            "NewTournament",
            NewTournament,
            game=Literal[tuple(GAMES)],
            rules=(_any_of(*all_rules, None), None),
            terms=(_model("Terms", Terms, __config__=ConfigDict(json_schema_extra=_without_defaults)), None),
        ),
        "NewRound": NewRound,
        "Slip": Slip,
        "NewHand": _any_of(*_finished_hands("New", Label).values()),
        "OpenHand": _any_of(*(game.facts for game in GAMES.values())),
    }


def answer_shapes() -> dict[str, Any]:
    shapes: dict[str, Any] = {}
    saved, summaries, matches = _finished_hands("Saved", Saved), [], []
    for name, game in GAMES.items():
        own = {"game": Literal[name], "rules": _all_rules(game), "open_hand": game.facts | None}
        summaries.append(_model(f"{name.title()}Summary", MatchSummary, **own))
        hands = _list_of(saved[game.facts], saved[Written], saved[Penalty])
        matches.append(_model(f"{name.title()}Match", summaries[-1], hands=hands))
        if game.counting:
            shapes[game.counting.answer_name] = game.counting.answer
    later = Annotated[str | None, Field(description="The address of the next page, on this server.")]
    return shapes | {
        "Error": Error,
        "Health": _model("Health", Shape, ok=Literal[True]),
        "Group": _model("Group", Shape, id=str, owner_key=str, scorer_key=str, viewer_key=str),
        "Match": _any_of(*matches),
        "Matches": _model("Matches", Shape, matches=_list_of(*summaries), next=later),
        "Tournament": _model("Tournament", TournamentDocument),
        "Tournaments": _model("Tournaments", Shape, tournaments=_list_of(TournamentSummary), next=later),
        "Description": dict[str, Any],
    }


def schemas() -> Json:
    modes: dict[JsonSchemaMode, dict[str, Any]] = {
        "validation": request_shapes(),
        "serialization": answer_shapes(),
    }
    named, parts = TypeAdapter.json_schemas(
        [
            (name, mode, TypeAdapter(shape))
            for mode, shapes in modes.items()
            for name, shape in shapes.items()
        ],
        ref_template=SCHEMAS + "{model}",
        schema_generator=_Generator,
    )
    return {name: schema for (name, _), schema in named.items()} | dict(parts["$defs"])


class _Generator(GenerateJsonSchema):
    def model_schema(self, schema: core_schema.ModelSchema) -> Json:
        described = super().model_schema(schema)
        if self.mode == "serialization":
            # A later release may answer with more fields.
            described.pop("additionalProperties", None)
        return described

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def _without_defaults(schema: Json) -> None:
    """A client that filled them in would undo the preset, or the game's own terms."""
    for rule in schema["properties"].values():
        rule.pop("default", None)


def _given_rules(game: Game[Any, Any]) -> Model:
    config = ConfigDict(json_schema_extra=_without_defaults)
    about = "The preset, with any other keys on top of it."
    preset = (Literal[tuple(game.settings.PRESETS)], Settings.model_fields["preset"].default)
    return _model(f"{game.name.title()}Rules", game.settings, __doc__=about, __config__=config, preset=preset)


def _all_rules(game: Game[Any, Any]) -> Model:
    config = ConfigDict(json_schema_serialization_defaults_required=True)
    return _model(f"{game.name.title()}RulesInForce", game.settings, __config__=config)


def _finished_hands(prefix: str, label: Model) -> dict[type[Facts], Model]:
    """Each kind of hand that is no longer in play, with what travels beside its facts."""
    required = {game.facts: GameApi.of(name).required_facts for name, game in GAMES.items()}
    required |= {Written: (), Penalty: ("adjust",)}
    return {facts: _finished_hand(prefix, label, facts, needed) for facts, needed in required.items()}


def _finished_hand(prefix: str, label: Model, facts: type[Facts], needed: tuple[str, ...]) -> Model:
    def require(schema: Json) -> None:
        schema["required"] = [*schema.get("required", ()), *needed]
        for name in needed:
            schema["properties"][name] = schema["properties"][name]["anyOf"][0]
        if facts is Penalty:
            del schema["properties"]["by"]

    config = ConfigDict(json_schema_extra=require)
    return _model(prefix + facts.__name__, facts, label, __doc__=facts.__doc__, __config__=config)


def _model(name: str, /, *bases: Model, **fields: Any) -> Model:
    model: Model = create_model(name, __base__=bases, **fields)
    return model


def _any_of(*shapes: Any) -> Any:
    return reduce(or_, shapes)


def _list_of(*shapes: Any) -> Any:
    return GenericAlias(list, _any_of(*shapes))
