"""The scorepad and hand entry."""

from flask import Blueprint

blueprint = Blueprint("scorepad", __name__)
