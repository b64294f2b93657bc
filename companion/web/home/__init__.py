"""The first screen: go on with a match, or start one."""

from flask import Blueprint

blueprint = Blueprint("home", __name__)
