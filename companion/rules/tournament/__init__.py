"""A club evening: who sits where, and how the entrants stand. An entrant is known by its number."""
