"""Setting up a match, and changing it later."""

from flask import Blueprint

blueprint = Blueprint("setup", __name__)
