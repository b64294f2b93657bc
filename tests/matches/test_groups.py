from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import func, select

from companion.matches import groups
from companion.store.database import Base, db
from companion.store.models import Group
from tests.driver import BURRACO_HAND, Club
from tests.phones import series_secret, status_of_match


def status_with(club, key, match):
    return status_of_match(club.client_with(key), match)


@pytest.mark.parametrize("keep_owner", [False, True])
def test_replacing_keys_locks_out_the_group_and_its_tables_and_nobody_else(app, club, keep_owner):
    match, others = club.start(), Club(app)
    old = club.keys | {"table": series_secret(club, match)}
    with app.app_context():
        new = {role: key.secret for role, key in groups.replace_keys(club.pk, keep_owner=keep_owner).items()}
    assert {name: status_with(club, key, match) for name, key in old.items()} == {
        "owner": 200 if keep_owner else 401,
        "scorer": 401,
        "viewer": 401,
        "table": 401,
    }
    assert [status_with(club, key, match) for key in new.values()] == [200] * 3
    assert others.call("GET", "matches").status_code == 200


def test_phones_that_ask_for_a_series_key_together_get_the_same_one(club):
    match = club.start()
    with ThreadPoolExecutor(6) as phones:
        assert len(set(phones.map(lambda _: series_secret(club, match), range(6)))) == 1


def test_deleting_a_group_leaves_no_row_of_it(new_app):
    def row_counts():
        tables = Base.metadata.tables.items()
        return {name: db.session.scalar(select(func.count()).select_from(table)) for name, table in tables}

    app = new_app()
    Club(app).start(hands=[BURRACO_HAND])
    with app.app_context():
        before = row_counts()
    club = Club(app)
    series_secret(club, club.start(hands=[BURRACO_HAND]))
    with app.app_context():
        groups.delete_group(club.pk)
        assert row_counts() == before


def test_servers_that_first_start_together_share_one_home_group(new_app):
    app, together = new_app(), Barrier(6)

    def start(_server):
        with app.app_context():
            db.session.connection()
            together.wait()
            return groups.home_group().id

    with ThreadPoolExecutor(together.parties) as servers:
        homes = set(servers.map(start, range(together.parties)))
    with app.app_context():
        assert db.session.scalars(select(Group.id)).all() == list(homes)
