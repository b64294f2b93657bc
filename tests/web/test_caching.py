from companion.web.caching import Cache


def test_a_full_cache_starts_afresh():
    cache = Cache(2)
    cache["a"], cache["b"] = 1, 2
    assert cache == {"a": 1, "b": 2}
    cache["c"] = 3
    assert cache == {"c": 3}
