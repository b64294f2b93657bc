"""The fields of a sheet that the page fills in: which hand it is for, and what the phone had seen."""

from wtforms import Form, IntegerField, StringField
from wtforms.validators import NumberRange, Optional

_IN_RANGE = (Optional(), NumberRange(0, 10**9))


class PlaceForm(Form):
    id = StringField()
    number = IntegerField(validators=_IN_RANGE)
    nth = IntegerField(validators=_IN_RANGE)
    """The hand as players count, with no penalties."""
    hand = StringField()
    """The id of the hand to correct, of which version `seen` was on screen."""
    seen = IntegerField(validators=_IN_RANGE)
    play = StringField()
    seats = StringField()
    mine = StringField()
    waited = IntegerField(validators=_IN_RANGE)
    """Seconds."""
