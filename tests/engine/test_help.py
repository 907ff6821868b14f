"""The console's help on a terminal of 24 lines."""

import pytest


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_help_of_the_console_fits_a_screen(server, lang):
    def shown(*topic):
        return server.ctl("help", *topic, env={"LC_ALL": lang}).stdout

    names = [command["name"] for command in server.admin().do("help")["commands"]]
    for name in ("", *names):
        assert 0 < len(shown(*name.split()).splitlines()) <= 21, name
    assert "games=3" in shown("tournament", "create")
    assert all(name in shown("tournament") for name in names if name.startswith("tournament "))
