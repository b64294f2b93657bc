"""The save command, as programs use it."""

from companion.matches.saving import save_or_refuse
from companion.matches.submission import Submission


def add_hand(match, data):
    return save_or_refuse(match, Submission.read(match, data))


def correct_hand(match, hand_id, data):
    return save_or_refuse(match, Submission.read(match, data, hand_id))


def set_open_hand(match, facts):
    return save_or_refuse(match, Submission(facts, in_play=True))
