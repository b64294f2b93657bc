"""A toy game: each side throws some pips and scores for each."""
