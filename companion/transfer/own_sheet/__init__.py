"""The score sheet that people keep themselves, which is only ever read.

`sheet.py` gives its rows. `proposal.py` proposes a `Layout`, which says what each column and row is, and the
user's `Answers` overrule it. `reading.py` makes matches of that, and `earlier.py` finds earlier imports.
"""
