"""Keys that don't work, and what the guards turn away."""

from companion.words.language import N_

SENTENCES = {
    "key_replaced": N_("Your link is wrong, or has been replaced. Ask someone at the table for a new one."),
    "group_not_held": N_("This page belongs to a group that this phone no longer has a link to."),
    "too_many_keys": N_("This phone owns %(most)s groups, which is the limit. Leave one of them first."),
    "not_confirmed": N_("Nothing was deleted. Tick the box first, if you are sure."),
    "page_too_old": N_("This page is out of date, so nothing was changed. Open it again and retry."),
    "key_not_kept": N_(
        "This browser didn't keep your new link, so the old ones still work. Allow cookies, and try again."
    ),
    "not_a_link": N_("That is not a link to join by. Ask for the one that Share shows, and paste all of it."),
    "link_cut_short": N_("A part of that link is missing or wrong. Copy all of it, and paste it again."),
    "several_links": N_("There are several links in that text. Paste only the one that you want."),
    "link_of_another_server": N_(
        "That link is for the Companion at %(host)s, and this is %(here)s. Open it in your browser instead."
    ),
    "not_a_code": N_("The code has %(digits)s digits."),
    "wrong_code": N_("That code is wrong, or has expired. Check it on the phone, under Share."),
    "too_many_wrong_codes": N_("Too many wrong codes were tried. Wait a minute, and try again."),
    "cross_site": N_(
        "Nothing was changed, because this didn't come from one of Companion's own pages. "
        "Open the page again and retry."
    ),
    "wrong_host": N_(
        "Companion doesn't answer to the name %(host)s. If that is its right name, whoever runs it "
        "can start it with --public-url and its full address, such as https://%(host)s"
    ),
    "too_many_groups": N_("Too many new groups were made from your network. Try again in a minute."),
    "too_many_photos": N_("Many photos have just been counted. Wait a minute, or enter the cards by hand."),
    "too_many_wrong_keys": N_(
        "Too many wrong links were tried from your network. Ask for a new link: a right one works at once."
    ),
    "server_fault": N_("Something went wrong in the server. Check what was saved, and try again."),
}
