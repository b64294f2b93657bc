from companion.history.career import career_of
from companion.history.scales import all_scales
from companion.matches.identities import find_player

SCALES = {scale.name: scale for scale in all_scales()}


def career(club, match, side=0, place=0, scale=None):
    """Of the player in one seat of this match."""
    with club.app.app_context():
        player = find_player(club.pk, match["players"][side][place])
        return career_of(player, SCALES[scale or match["game"]])
