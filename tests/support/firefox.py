"""A headless Firefox and its geckodriver, which serve many tests."""

import contextlib
import json
import os
import shutil

from chromium import webdriver
from harness import TIMEOUT, need_tool, skip

try:
    import websocket
    from selenium.webdriver.firefox.service import Service
except ImportError:
    websocket = None

PREFERENCES = {
    "network.dns.disabled": True, "network.proxy.type": 0, "signon.rememberSignons": True,
    "ui.useOverlayScrollbars": 1, "dom.ipc.processPrelaunch.enabled": False}


class Firefox:
    """It has what `Chromium` has, but its orders are those of WebDriver BiDi."""

    def __init__(self):
        if websocket is None:
            skip("selenium or websocket-client is not installed")
        service = Service(need_tool("geckodriver"), service_args=["--allow-system-access"],
                          log_path=os.devnull)
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox-esr") or need_tool("firefox")
        options.add_argument("-headless")
        options.set_capability("webSocketUrl", True)
        for name, value in PREFERENCES.items():
            options.set_preference(name, value)
        with contextlib.ExitStack() as stack:
            self.driver = webdriver.Firefox(service=service, options=options)
            stack.callback(self.driver.quit)
            self.socket = websocket.create_connection(
                self.driver.capabilities["webSocketUrl"], TIMEOUT, suppress_origin=True,
                http_no_proxy=["127.0.0.1"])
            stack.callback(self.socket.close)
            self.log = []
            self.order("session.subscribe", events=["log.entryAdded"])
            self.first_tab = self.tab = self.driver.current_window_handle
            self.close = stack.pop_all().close

    def order(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv()))["type"] == "event":
            self.log.append(message["params"])
        assert message["type"] == "success", message
        return message["result"]

    def inside(self, source, *arguments):
        """Runs a script in the browser's own window, and not in a page."""
        with self.driver.context("chrome"):
            return self.driver.execute_script(source, *arguments)

    def face(self, tab):
        if tab != self.tab:
            self.driver.switch_to.window(tab)
            self.tab = tab
