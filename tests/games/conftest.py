from tests.picker import tap  # noqa: F401 (a fixture)
