"""Keys stay out of logs, whichever library writes the line."""

import logging
import re
import traceback

from flask import Flask

from companion.web.cookies import SECRET

SERVER_LOGS = ("waitress", "gunicorn.access", "gunicorn.error", "werkzeug")

# A mistyped link is most of a key, so whatever follows /join/ goes too.
_KEYS = re.compile(rf"(?<=/join/)[^\s'\"]+|{SECRET.pattern}", re.IGNORECASE)


def init_app(app: Flask) -> None:
    for logger in (app.logger, *map(logging.getLogger, SERVER_LOGS)):
        logger.addFilter(_hide_keys)


def _hide_keys(record: logging.LogRecord) -> bool:
    record.msg, record.args = _KEYS.sub("[key]", record.getMessage()), ()
    if record.exc_info:
        trace = "".join(traceback.format_exception(*record.exc_info)).rstrip()
        record.exc_info, record.exc_text = None, _KEYS.sub("[key]", trace)
    return True
