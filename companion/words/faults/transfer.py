"""What an import refuses or warns of. A sentence for the place comes before the one for the cause."""

from companion.words.language import N_

SENTENCES = {
    "at_row": N_("Row %(row)s:"),
    "at_cell": N_("Row %(row)s, column “%(column)s”:"),
    "at_line": N_("Line %(line)s:"),
    "at_field": N_("Line %(line)s, at “%(path)s”:"),
    "at_rule": N_("The rule “%(rule)s”:"),
    # Any file
    "file_needed": N_("Choose a file first."),
    "file_is_empty": N_("The file is empty."),
    "file_too_large": N_("The file is too large: the limit is %(most)s MB."),
    "file_has_no_room": N_("The server has no room for this file: its disk is full or can't be written to."),
    "file_not_text": N_(
        "This is not a backup or score sheet, or it is damaged. Save a sheet again as .xlsx, or CSV in UTF-8."
    ),
    "file_is_workbook": N_(
        "This workbook is old, locked or damaged. In your spreadsheet, save the sheet as CSV, .xlsx or .ods."
    ),
    "workbook_too_large": N_(
        "The workbook is too large: the limits are %(megabytes)s MB unpacked and %(most)s cells. "
        "Save the sheet as CSV."
    ),
    "no_such_import": N_(
        "This import is no longer here: it is kept for %(days)s days. Choose the file again."
    ),
    "file_is_backup": N_(
        "This is a server's whole database. Restore it on a server, where Your data can export its matches."
    ),
    "file_is_newer": N_("This file comes from a newer version of Companion. Upgrade to import it."),
    "too_many_matches": N_("One file can hold at most %(most)s matches."),
    "given_twice": N_("“%(name)s” is there twice."),
    "scores_differ": N_("The file says %(claimed)s, but the hand scores %(found)s, which is used."),
    "totals_differ": N_("The file's totals are %(claimed)s, but the hands give %(found)s, which is used."),
    "match_differs": N_("This match is already here with other hands or scores, and was left as it is."),
    "match_is_binned": N_("This match is in the bin. Restore it from there."),
    "preset_differs": N_("The preset “%(name)s” is already here with other rules, and was left as it is."),
    "no_room_for_preset": N_("The preset “%(name)s” was left out: a game can have %(most)s."),
    "player_renamed": N_("%(name)s is called %(other)s here."),
    "id_has_two_names": N_("%(name)s has the id of %(other)s, and was taken to be someone else."),
    "several_namesakes": N_(
        "Several players are called %(name)s. The first of them was given these matches."
    ),
    # JSON
    "not_an_export": N_("This is not an export from Companion: it needs a “format” number and “matches”."),
    "broken_json": N_(
        "The file is damaged or cut short at line %(line)s. Have it sent again, or choose an older one."
    ),
    "entry_too_large": N_("The entry at line %(line)s is too large: the limit is %(most)s MB."),
    "not_an_instant": N_("This must be a date and time such as 2024-03-25T20:15:00Z."),
    "record_misfit": N_("The record of changes doesn't fit the match here."),
    # CSV
    "row_too_long": N_("The row is longer than %(most)s characters, or a quotation mark is never closed."),
    "too_many_columns": N_("A sheet can have at most %(most)s columns."),
    "too_many_rows": N_("A sheet of your own can have at most %(most)s rows."),
    "broken_quotes": N_("A quotation mark is out of place or never closed."),
    "more_cells_than_columns": N_("There is a cell with no heading above it."),
    "not_a_whole_number": N_("“%(cell)s” is not a whole number."),
    "number_ambiguous": N_("“%(cell)s” may mean thousands or decimals. Write it with digits alone."),
    "number_rounded": N_("“%(cell)s” may have been rounded. Write it with digits alone."),
    "not_a_date": N_("“%(cell)s” is not a full date. Write it like 2024-03-25."),
    "date_ambiguous": N_("In “%(cell)s”, the day or the month may come first. Say which."),
    "date_against_order": N_("“%(cell)s” doesn't have its day and month in the order of the other dates."),
    "column_ignored": N_("The column “%(name)s” was left out."),
    "row_ignored": N_("This is not a hand, and was left out."),
    "rows_disagree": N_("This disagrees with row %(row)s."),
    "row_repeats": N_("Row %(row)s already has this side of this hand."),
    "side_has_no_row": N_("The row for side %(side)s is missing."),
    # A sheet of one's own
    "game_needed": N_("This sheet has only scores. Say which game it is."),
    "no_such_preset_for_sheet": N_("This game is played by one of these rules: %(choices)s."),
    "running_or_hands": N_("The rows may be each hand's scores or the totals so far. Say which."),
    "no_header": N_("The sheet needs a row of names above the scores, with a column for each side."),
    "no_scores": N_("There are no scores below these names."),
    "sides_miscounted": N_("A match needs two or three columns of scores. These were found: %(names)s."),
    "sides_uneven": N_("Each side must be one player, or each a pair written like “Ada & Bo”."),
    "may_be_totals": N_("The rows were read as hands, but may be the totals so far."),
    "may_be_results": N_("The rows were read as hands, but may be whole matches."),
    "may_be_hands": N_("The rows were read as whole matches, but may be hands."),
    "may_be_partners": N_("This was taken as a title, but may be the partners of the names below."),
    "target_not_reached": N_(
        "Did you play to another target? Nobody reached %(target)s in %(count)s of the matches, "
        "so there is no winner there."
    ),
    "match_goes_on": N_("Nobody had reached the target of %(target)s, so the match above goes on here."),
    "year_needed": N_("“%(cell)s” is not a full date. Say which year it is."),
    "other_sheets": N_("Only the sheet “%(name)s” was read. The workbook also has: %(names)s."),
    "no_such_sheet": N_("There is no such sheet. These were found: %(names)s."),
    "no_such_side_in_sheet": N_("“%(cell)s” is none of the sides."),
    "winner_unclear": N_("The totals don't tell who won."),
    "winner_not_highest": N_("The sheet's winner doesn't have the highest total."),
    "name_has_twin": N_("“%(name)s” is a new name. Is it %(twin)s?"),
    "match_changed": N_("This looks like a match that was imported before, but differs. That one was kept."),
    "totals_or_hand": N_(
        "This may be a hand or totals that don't add up. Number the hands, or write “Total” beside it."
    ),
    "row_is_totals": N_("This is the sum of the hands above, and was taken as totals."),
    "blank_is_zero": N_("The empty cell was read as 0."),
    "read_as_thousands": N_("“%(cell)s” was read as %(found)s."),
    "hands_after_the_end": N_(
        "The match was decided by hand %(number)s, so the hands from here on are kept but don't count. "
        "If you played on, change the match's rules."
    ),
}
