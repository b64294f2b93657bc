"""What can be done to a match. Pages, the API and the command line all come through here."""
