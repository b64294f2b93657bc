"""Requests that are turned away."""

from companion.words.language import N_

SENTENCES = {
    "no_key": N_("This needs a link from someone at the table. Scan their QR code, or open their link."),
    "key_too_weak": N_("Your link doesn't allow this. Ask for one that does."),
    "invite_only": N_("This server takes new groups only by invitation. Ask whoever runs it for a link."),
    "not_json": N_("The body must be JSON, sent as application/json."),
    "json_too_deep": N_("JSON may be nested at most %(most)s levels deep."),
    "bad_request": N_("This request can't be read."),
    "not_found": N_("There is no such page."),
    "method_not_allowed": N_("That can't be done at this address."),
    "too_large_a_request": N_("That is too much to send: the limit is %(most)s bytes."),
    "not_saved": N_("Not saved: the server can't reach its storage just now. Try again in a moment."),
    "not_read": N_("The server can't reach its storage just now. Try again in a moment."),
}
