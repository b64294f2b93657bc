"""What can be wrong with a Pinochle hand, meld or table."""

from companion.words.language import N_

FAULTS = {
    "bidder_missing": N_("Say who took the bid."),
    "bid_missing": N_("Give the bid."),
    "meld_missing": N_("Give each side's meld."),
    "tricks_missing": N_("Give the tricks, or throw the hand in."),
    "trump_missing": N_("Choose trump, so that the cards can be counted."),
    "thrown_in_and_played": N_("A hand that is thrown in has no tricks."),
    "moon_off": N_("This match is played without shooting the moon."),
    "took_trick_off": N_("In this match only trick points count, not tricks."),
    "bid_too_low": N_("The lowest bid is %(least)s."),
    "bid_step": N_("Bids go up from %(start)s in steps of %(step)s."),
    "meld_step": N_("Meld goes in steps of %(step)s."),
    "meld_too_high": N_("No hands hold more meld than %(most)s."),
    "tricks_step": N_("Trick points go in steps of %(step)s."),
    "tricks_total": N_("The tricks add up to %(given)s, but a hand has %(total)s."),
    "points_without_trick": N_("A side with trick points took a trick."),
    "could_be_made": N_("The contract could still be made, with %(needed)s in tricks."),
    "rare_meld": N_("A meld of %(points)s is very rare."),
    "melds_clash": N_("The deck hasn't the cards for “%(meld)s” on top of this player's other melds."),
    "melds_beyond_hand": N_("These melds take %(given)s cards, and a hand has %(most)s."),
    "melds_short_of_card": N_(
        "The melds at the table need the %(card)s %(given)s times, and the deck has %(most)s."
    ),
    "melds_beyond_pack": N_("The deck hasn't the cards for all the melds at the table."),
    "trick_too_long": N_("A trick has %(most)s cards."),
    "hand_too_long": N_("A hand has at most %(most)s cards."),
    "melded_without_cards": N_("This meld was given without its cards, so the photo can only replace it."),
    "melded_by_cards": N_("This meld is given by cards. Go on by cards, or Clear it first."),
    "melded_by_name": N_("This meld is given by name. Go on by name, or Clear it first."),
    "melded_by_points": N_("This meld is given by points. Go on by points, or Clear it first."),
    "meld_not_in_game": N_("“%(meld)s” is not a meld by these rules. Take it out."),
    "pinochle_table": N_("Pinochle has two pairs, or three players in cutthroat."),
    "cutthroat_needs_three": N_("Cutthroat takes three players."),
    "pinochle_needs_pairs": N_("These rules are for two pairs. Three players play cutthroat."),
    "counters_need_full_scale": N_("Other trick values work only with one deck and full scores."),
    "throw_in_needs_two_sides": N_(
        "With three players, the tricks of a thrown-in hand can't go to one side."
    ),
    "min_tricks_out_of_reach": N_("The tricks hold only %(most)s, so nobody could reach that minimum."),
    "bid_beyond_the_cards": N_("No cards can make a bid of %(points)s. The most is %(most)s."),
    "meld_given_twice": N_("Give the side's meld or each player's, not both."),
    "scale_needed": N_("These don't look like full Pinochle scores. Say which rules were played."),
}
