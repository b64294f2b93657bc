"""The photo reader, in Safari's engine."""

from tests.photos import drawn_photo


def test_a_photo_on_its_side_is_counted(player, club, tmp_path):
    def evaluate(function, argument):
        return player.run(f"return ({function})(arguments[0])", argument)

    player.open(club.start())
    player.link("Ada & Bo closed")
    (tmp_path / "photo.jpg").write_bytes(drawn_photo(evaluate, turned=True))
    player.key("Photo")
    player.driver.find_element("id", "photo-file").send_keys(str(tmp_path / "photo.jpg"))
    player.waits_for("document.querySelector('.pictures canvas')?.width === 1200", patience=90)
    player.key("Use 55")
    player.waits_for("""document.querySelector('.entry [name="sides.0.table"]').placeholder === '55'""")
