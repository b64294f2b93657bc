"""From a match in a file of any kind to rows in the store."""
