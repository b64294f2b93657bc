"""The score sheet that people keep themselves, which is only ever read."""
