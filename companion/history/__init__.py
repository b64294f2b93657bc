"""Looking back: finding matches, and the figures that they add up to. Nothing here writes."""
