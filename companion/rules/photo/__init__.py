"""From the corners that the networks find in a photo to cards, piles and melds."""
