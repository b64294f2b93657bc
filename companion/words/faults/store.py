"""A sick store, and what stops an upgrade or a backup."""

from companion.words.language import N_

SENTENCES = {
    "store_is_newer": N_(
        "This data was saved by a newer version of Companion, and is left untouched. Upgrade to open it."
    ),
    "store_damaged": N_(
        "The server's storage is damaged, so nothing can be saved. "
        "Whoever runs Companion must restore a backup."
    ),
    "store_read_only": N_(
        "The server's storage is read-only, so nothing can be saved. "
        "Whoever runs Companion must make it writable."
    ),
    "phone_is_full": N_("Not saved: this phone's storage is full. Make room, such as by deleting a video."),
    "phone_failed": N_(
        "Not saved: the browser's storage didn't answer. If this stays, close Companion and open it again."
    ),
    "store_unchecked": N_("The server is still checking its storage."),
    "backup_exists": N_("%(file)s is already there, and a backup replaces nothing. Choose another name."),
    "backup_failed": N_("The backup %(file)s could not be written: %(cause)s"),
    "backup_needs_pg_dump": N_("A backup of PostgreSQL needs its program pg_dump, which is not installed."),
}
