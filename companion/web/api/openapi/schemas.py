"""JSON Schemas. Those of requests come from the very shapes that read them."""

from functools import reduce
from operator import or_
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, create_model
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode
from pydantic_core import core_schema

from companion.matches.changing import Changes
from companion.matches.ledger import Label
from companion.matches.starting import NewMatch
from companion.rules.facts import Facts, Penalty, Written
from companion.rules.game import Game
from companion.rules.reading import Json, Shape
from companion.rules.scorer import GAMES
from companion.rules.settings import Settings
from companion.web.api.openapi import answers

SCHEMAS = "#/components/schemas/"
GAMES_FACTS: list[type[Facts]] = [game.facts for game in GAMES.values()]
KINDS_OF_HAND: list[type[Facts]] = [*GAMES_FACTS, Written, Penalty]

Model = type[BaseModel]


def request_shapes() -> dict[str, Any]:
    """By the names that operations know them by."""
    rules = {name: _given_rules(game) for name, game in GAMES.items()}
    new_matches = [
        _model(f"New{name.title()}Match", NewMatch, game=Literal[name], rules=(given | None, None))
        for name, given in rules.items()
    ]
    return {
        "NewGroup": _model("NewGroup", Shape),
        **{
            f"{name.title()}Cards": _model(
                f"{name.title()}Cards", game.counting.question, rules=(rules[name] | None, None)
            )
            for name, game in GAMES.items()
            if game.counting
        },
        "NewMatch": _any_of(*new_matches),
        "Changes": _model("Changes", Changes, rules=(_any_of(*rules.values(), None), None)),
        "NewHand": _any_of(*(_whole("New", Label, facts) for facts in KINDS_OF_HAND)),
        "OpenHand": _any_of(*GAMES_FACTS),
    }


def answer_shapes() -> dict[str, Any]:
    saved = {facts: _whole("Saved", answers.Saved, facts) for facts in KINDS_OF_HAND}
    summaries, matches = [], []
    for name, game in GAMES.items():
        own = {"game": Literal[name], "rules": _all_rules(game), "open_hand": game.facts | None}
        summaries.append(_model(f"{name.title()}Summary", answers.Standing, **own))
        hand = _any_of(saved[game.facts], saved[Written], saved[Penalty])
        matches.append(_model(f"{name.title()}Match", summaries[-1], hands=_list_of(hand)))
    later = Annotated[str | None, Field(description="The address of the next page, on this server.")]
    return {
        "Error": answers.Error,
        "Health": answers.Health,
        "Group": answers.Group,
        **{game.counting.answer_name: game.counting.answer for game in GAMES.values() if game.counting},
        "Match": _any_of(*matches),
        "Matches": _model("Matches", answers.Answer, matches=_list_of(_any_of(*summaries)), next=later),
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


def _given_rules(game: Game[Any, Any]) -> Model:
    def without_defaults(schema: Json) -> None:
        # A client that filled them in would undo the preset.
        for rule in schema["properties"].values():
            rule.pop("default", None)

    config = ConfigDict(json_schema_extra=without_defaults)
    about = "The preset, with any other keys on top of it."
    preset = (Literal[tuple(game.settings.PRESETS)], Settings.model_fields["preset"].default)
    return _model(f"{game.name.title()}Rules", game.settings, __doc__=about, __config__=config, preset=preset)


def _all_rules(game: Game[Any, Any]) -> Model:
    config = ConfigDict(json_schema_serialization_defaults_required=True)
    return _model(f"{game.name.title()}RulesInForce", game.settings, __config__=config)


def _whole(prefix: str, label: Model, facts: type[Facts]) -> Model:
    """A hand that is no longer in play, with what travels beside its facts."""
    needed = ["adjust"] if facts is Penalty else []
    for game in GAMES.values():
        if game.facts is facts:
            # A thrown-in hand is the least that a whole one can be.
            least: Json = {"thrown_in": True}
            needed = [fault.field for fault in game.missing(facts.model_construct(**least))]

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


def _list_of(shape: Any) -> Any:
    return list[shape]
