"""A club evening: the organiser's desk, a player's page and the room's screen."""

from flask import Blueprint

blueprint = Blueprint("tournaments", __name__)
