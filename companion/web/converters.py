"""What may stand in a URL."""

from werkzeug.routing import BaseConverter

from companion.matches.starting import ID_PATTERN


class IdConverter(BaseConverter):
    """`<id:match_id>`: anything else is an unknown page, and never reaches the database."""

    regex = ID_PATTERN.pattern
