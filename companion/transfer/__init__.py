"""Export and import: a group's matches as JSON and CSV, and the sheets that people keep themselves."""
