"""From the piles in a photo to Burraco melds.

Every way to read the cards has a cost: how unlikely it is, as a negative logarithm. The cheapest is taken.
Where another is nearly as cheap and scores differently, the cards on which the two differ are marked.
"""
