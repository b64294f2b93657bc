"""The meld calculator and the trick referee, on one card picker."""

from flask import Blueprint

blueprint = Blueprint("calculator", __name__)
