"""What `companion serve` does around the app: listening, welcoming, and keeping the computer awake."""
