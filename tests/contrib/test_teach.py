"""What `contrib/dev teach` runs once the programs are built."""

import os
import signal
import socket
import subprocess
import urllib.request
from pathlib import Path

import pytest

from desk import NO_DISPLAY, read_until_ready
from harness import CORNETCTL, LOCAL_OPTIONS, READY, TESTS, TIMEOUT, environment, run

TEACH = (TESTS.parent / "contrib" / "teach", Path(CORNETCTL).parent, *LOCAL_OPTIONS)


@pytest.mark.parametrize("ending", ["Ctrl-C", "SIGTERM", "shutdown"])
def test_both_start_and_both_stop(tmp_path, ending):
    with subprocess.Popen([*TEACH, "--data", "my data", "--desk-port", "0"], cwd=tmp_path,
                          env=environment(NO_DISPLAY), stdout=subprocess.PIPE, bufsize=0,
                          start_new_session=True) as teach:
        try:
            output, ready = read_until_ready(teach)
            ports = int(READY.search(output.encode())[1]), int(ready[2])
            request = urllib.request.Request(f"http://127.0.0.1:{ports[1]}/api/line", b"stats",
                                             {"Authorization": b"Bearer " + ready[3]})
            with urllib.request.urlopen(request) as answer:
                assert b'"type":"stats"' in answer.read()
            if ending == "Ctrl-C":
                os.killpg(teach.pid, signal.SIGINT)
            elif ending == "SIGTERM":
                teach.terminate()
            else:
                run(CORNETCTL, "--data", tmp_path / "my data", "shutdown")
            assert teach.wait(TIMEOUT) == 0
        finally:
            teach.terminate()
    for port in ports:
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", port))


@pytest.mark.parametrize("options", ["--desk-port=0 --signup maybe", "--desk-port x"])
def test_a_failure_of_either_is_the_scripts(tmp_path, options):
    result = run(*TEACH, f"--data={tmp_path}/data", *options.split(), env=NO_DISPLAY)
    assert result.returncode == 2 and "ready desk" not in result.stdout
    assert run(CORNETCTL, "--data", tmp_path / "data", "stats").returncode == 1
