"""Past matches and their statistics."""

from flask import Blueprint

blueprint = Blueprint("history", __name__)
