"""What can be done to a club evening, for pages and the API alike. Its tables are ordinary matches."""
