"""The rules at hand: one page for each game, with the numbers of a preset or of a match."""

from flask import Blueprint

blueprint = Blueprint("rulebook", __name__)
