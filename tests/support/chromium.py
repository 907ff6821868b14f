"""A headless Chromium and its chromedriver, which take seconds to start and so serve many tests."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness import TIMEOUT, need_tool, skip, wait_until

try:
    from selenium import webdriver
    from selenium.webdriver.chrome.service import Service
except ImportError:
    webdriver = None

FLAGS = (
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows",
    "--disable-popup-blocking", "--password-store=basic", "--log-level=3",
    "--remote-debugging-pipe", "--remote-debugging-port=0")

# Chromium reads orders from descriptor 3, and answers on 4.
WITH_PIPES = ("sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >&2', "sh")


class Chromium:
    """Unless it must be `whole`, with a history and pages of its own, it is the headless shell
    where the system has one: the same engine, for far less CPU."""

    def __init__(self, *flags, whole=False):
        if webdriver is None:
            skip("selenium is not installed")
        service = Service(need_tool("chromedriver"))
        program = not whole and shutil.which("chromium-headless-shell") or need_tool("chromium")
        with contextlib.ExitStack() as stack:
            profile = Path(stack.enter_context(
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            command = [program, *FLAGS, *flags, f"--user-data-dir={profile}"]
            if os.geteuid() == 0:
                command.append("--no-sandbox")
            self.process = subprocess.Popen(
                [*WITH_PIPES, *command, "about:blank"], stdin=subprocess.PIPE,
                stdout=subprocess.PIPE)
            stack.callback(self.process.communicate, timeout=TIMEOUT)  # It ends with its input.
            port = profile / "DevToolsActivePort"
            wait_until(lambda: port.exists() and "\n" in port.read_text())
            options = webdriver.ChromeOptions()
            options.debugger_address = f"127.0.0.1:{port.read_text().split()[0]}"
            options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
            self.driver = webdriver.Chrome(service=service, options=options)
            stack.callback(self.driver.quit)
            self.first_tab = self.tab = self.driver.current_window_handle
            self.close = stack.pop_all().close

    def order(self, method, **params):
        """A DevTools command for the whole browser: chromedriver sends only those for one tab."""
        self.process.stdin.write(
            json.dumps({"id": 1, "method": method, "params": params}).encode() + b"\0")
        self.process.stdin.flush()
        while True:
            text = b""
            while (byte := self.process.stdout.read(1)) != b"\0":
                assert byte, "Chromium has ended"
                text += byte
            message = json.loads(text)
            if "id" in message:
                assert "result" in message, message
                return message["result"]

    def face(self, tab):
        """chromedriver looks at one tab at a time."""
        if tab != self.tab:
            self.driver.switch_to.window(tab)
            self.tab = tab
