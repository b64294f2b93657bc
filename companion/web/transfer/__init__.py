"""Export and import."""

from flask import Blueprint

blueprint = Blueprint("transfer", __name__)
