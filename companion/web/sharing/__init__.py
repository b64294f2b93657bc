"""Links: opening one, showing them, and replacing them."""

from flask import Blueprint

blueprint = Blueprint("sharing", __name__)
