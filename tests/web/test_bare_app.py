import subprocess
import sys


def test_the_app_alone_scores_a_hand_and_needs_alembic_only_to_make_the_store(tmp_path, pytestconfig):
    for missing in (["segno"], ["segno", "alembic"]):
        command = [sys.executable, "-m", "tests.web.bare_app", tmp_path, *missing]
        done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
        assert (done.stdout.strip(), done.returncode) == ("Scored", 0), done.stderr
