"""Cornet as it is shipped: installed from an archive or a clone, and with its sources gone.

This builds it twice, so it is run by `contrib/dev installcheck` and not by `make check`.
"""

import contextlib
import os
import shutil
import tarfile
import urllib.request

import pytest

from harness import TESTS, TIMEOUT, Server, need_tool, play_game, run

ROOT = TESTS.parent
NOBODY = 65534


def succeed(*command, **settings):
    result = run(*command, **settings)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def install(source, prefix, *options):
    """Builds and installs from `source`, which is then deleted."""
    succeed("./configure", f"--prefix={prefix}", "CFLAGS=-O0", *options, cwd=source)
    succeed("make", f"-j{os.cpu_count()}", "install", cwd=source)
    shutil.rmtree(source)
    return prefix


@pytest.fixture(scope="module")
def from_archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    with tarfile.open(os.environ["CORNET_ARCHIVE"]) as archive:
        archive.extractall(folder)
    return install(next(folder.iterdir()), folder / "prefix")


@pytest.fixture(scope="module")
def from_clone(tmp_path_factory):
    """The last commit, linked statically."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a clone")
    folder = tmp_path_factory.mktemp("clone")
    succeed(need_tool("git"), "clone", ROOT.as_uri(), folder / "source")
    succeed("autoreconf", "-i", cwd=folder / "source")
    return install(folder / "source", folder / "prefix", "--enable-static-server")


class Installed(Server):
    """A server with both ports, run by the words of `program`."""

    def __init__(self, program, folder, *options, **settings):
        super().__init__(folder, "--http-port", "0", *options, **settings)
        self.program = [str(word) for word in program]

    def command(self):
        return self.program + super().command()[1:]


@contextlib.contextmanager
def serving(*arguments, **settings):
    with contextlib.closing(Installed(*arguments, **settings)) as server:
        yield server.start()


def assert_serves(server):
    zoe = server.player("Zoe")
    assert play_game(zoe)["id"] == zoe.event("graded")["id"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{server.http_port}/", timeout=TIMEOUT) as page:
        assert b"<html" in page.read()


@pytest.mark.parametrize("origin", ["from_archive", "from_clone"])
def test_an_installed_server_plays_without_its_sources(request, tmp_path, origin):
    prefix = request.getfixturevalue(origin)
    with serving([prefix / "bin/cornetd"], tmp_path) as server:
        assert_serves(server)
        assert "Zoe" in succeed(prefix / "bin/cornetctl", "--data", server.data, "top", "yams")
    assert sorted(os.listdir(prefix / "bin")) == ["cornetctl", "cornetd"]
    for page in ("man/man8/cornetd.8", "man/man1/cornetctl.1", "doc/cornet/install.md"):
        assert (prefix / "share" / page).is_file()


def test_static_programs_need_no_other_file_and_no_privilege(from_clone, tmp_path):
    jail = tmp_path / "jail"
    shutil.copytree(from_clone / "bin", jail)
    if os.geteuid() == 0:
        os.chown(jail, NOBODY, NOBODY)
        enter = [need_tool("chroot"), f"--userspec={NOBODY}:{NOBODY}", "--groups=", jail]
    else:
        enter = [need_tool("unshare"), "--map-current-user", f"--root={jail}"]
        if run(*enter, "/cornetd", "--version").returncode != 0:
            pytest.skip("only root may change root on this system")
    with serving([*enter, "/cornetd"], tmp_path, "--data", "/data", data=None) as server:
        assert_serves(server)
        assert "Zoe" in succeed(*enter, "/cornetctl", "--data", "/data", "top", "yams")
        succeed(*enter, "/cornetctl", "--data", "/data", "backup", "/copy.db")
        for encoding in ("utf-8", "utf-16", "cp1252"):
            (jail / "list.csv").write_bytes("Nom;Prénom\nCŒURÉ;Anaïs\n".encode(encoding))
            assert "CŒURÉ Anaïs" in succeed(*enter, "/cornetctl", "--data", "/data",
                                            "class", "import", encoding, "/list.csv")
    assert (jail / "copy.db").read_bytes().startswith(b"SQLite")


@pytest.fixture
def service(from_archive, tmp_path):
    """A server where this build's cornetctl expects the system's, with one player."""
    data = from_archive / "var/lib/cornet"
    with serving([from_archive / "bin/cornetd"], tmp_path / "service", data=data) as server:
        server.player("Sylvie")
        yield server
    shutil.rmtree(data)


def test_cornetctl_turns_to_the_service_only_when_its_user_has_no_server(
        from_archive, service, tmp_path):
    who = (from_archive / "bin/cornetctl", "who")
    home = {"XDG_STATE_HOME": tmp_path}
    assert "Sylvie" in succeed(*who)
    assert "Sylvie" in succeed(*who, env=home)
    with serving([from_archive / "bin/cornetd"], tmp_path, data="cornet") as own:
        own.player("Mine")
        assert "Mine" in succeed(*who, env=home)
        own.kill()
    assert "Sylvie" in succeed(*who, env=home)


def test_a_folder_that_was_named_is_never_replaced(from_archive, service, tmp_path):
    who = (from_archive / "bin/cornetctl", "who")
    for result in (run(*who, "--data", tmp_path), run(*who, env={"CORNET_DATA": tmp_path})):
        assert result.returncode == 1 and "no server is running" in result.stderr


def test_cornetctl_suggests_sudo_when_the_service_is_closed_to_it(from_archive, service):
    # Permissions bind root too, once it has no capability.
    plain = [need_tool("setpriv"), "--bounding-set=-all"] if os.geteuid() == 0 else []
    service.data.chmod(0)
    result = run(*plain, from_archive / "bin/cornetctl", "who")
    service.data.chmod(0o700)
    assert result.returncode == 1 and "sudo cornetctl" in result.stderr


def completions(prefix, *words):
    """What Tab offers for the last of these arguments."""
    script = """. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _cornetctl "$1"
                echo "${COMPREPLY[@]}" """
    return succeed(need_tool("bash"), "-c", script,
                   prefix / "share/bash-completion/completions/cornetctl",
                   prefix / "bin/cornetctl", *words).split()


def test_completion_asks_the_server(from_archive, service, tmp_path):
    assert completions(from_archive, "--json", "tournament", "re") == [
        "remove", "rename", "resume", "reveal"]
    assert completions(from_archive, "--data", "=", service.data, "class", "i") == ["import"]
    assert completions(from_archive, "--data", tmp_path, "class", "i") == []
    assert completions(from_archive, "help", "sh") == ["shutdown"]
    assert completions(from_archive, "stats", "--w") == ["--watch"]
    assert completions(from_archive, "say", "") == []


def test_completion_knows_the_same_commands_with_no_server(from_archive, service, tmp_path):
    names = {command["name"].split()[0] for command in service.admin().do("help")["commands"]}
    names.add("desk")  # which is not the server's
    assert completions(from_archive, "") == sorted(names)
    assert completions(from_archive, "--data", tmp_path, "") == sorted(names)


def test_systemd_accepts_the_unit_and_finds_it_confined(from_archive, tmp_path):
    analyze = need_tool("systemd-analyze")
    unit = tmp_path / "cornet.service"
    text = (ROOT / "contrib/cornet.service").read_text(encoding="utf-8")
    unit.write_text(text.replace("=/usr/bin/", f"={from_archive}/bin/"), encoding="utf-8")
    succeed(analyze, "verify", "--recursive-errors=no", "--man=no", unit)
    succeed(analyze, "security", "--offline=true", "--threshold=15", unit)
