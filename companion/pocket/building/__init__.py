"""Writing the pocket edition's folder."""
