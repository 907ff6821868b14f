"""Drives a real headless Chromium. A test file imports the `open_browser` fixture."""

import contextlib
import os
from pathlib import Path

import pytest

from harness import TIMEOUT, need_tool, skip

try:
    from selenium import webdriver
    from selenium.common import exceptions
    from selenium.webdriver.chrome.service import Service
    from selenium.webdriver.support.wait import WebDriverWait
except ImportError:
    webdriver = None

PHONE = (360, 740)
DESKTOP = (1280, 800)

FLAGS = (
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
    "--disable-background-networking", "--disable-component-update", "--disable-dev-shm-usage",
    "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")


class Browser:
    """One window. Elements are named by CSS selectors, and every look waits for its element."""

    def __init__(self, profile, size, lang, scheme, motion):
        options = webdriver.ChromeOptions()
        options.binary_location = need_tool("chromium")
        for flag in (*FLAGS, f"--user-data-dir={profile}", f"--accept-lang={lang}"):
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        self.driver = webdriver.Chrome(service=Service(need_tool("chromedriver")), options=options)
        self.resize(size)
        self.prefer(scheme, motion)

    def resize(self, size):
        """A window cannot be made narrower than 500 pixels, but an emulated screen can."""
        self.size = size
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.driver.execute_cdp_cmd("Emulation.setScrollbarsHidden", {"hidden": True})

    def prefer(self, scheme, motion=False):
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [
            {"name": "prefers-color-scheme", "value": scheme},
            {"name": "prefers-reduced-motion", "value": "no-preference" if motion else "reduce"}]})

    def visit(self, server, path="/"):
        self.driver.get(f"http://127.0.0.1:{server.http_port}{path}")
        return self

    def new_tab(self):
        """Opens a blank tab of the same size, and returns the handle of the one that it leaves."""
        left = self.driver.current_window_handle
        self.driver.switch_to.new_window("tab")
        self.resize(self.size)
        return left

    def switch(self, handle):
        """Goes to another tab, and returns the handle of the one that it leaves."""
        left = self.driver.current_window_handle
        self.driver.switch_to.window(handle)
        return left

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def until(self, condition, what="the condition"):
        """Polls until the result is true, and returns it. A page may redraw under a look, and a
        notice may cover a button for a while."""
        passing = (exceptions.StaleElementReferenceException,
                   exceptions.ElementClickInterceptedException)
        wait = WebDriverWait(self.driver, TIMEOUT, 0.02, passing)
        return wait.until(lambda _: condition(), f"waited in vain for {what}")

    def all(self, selector):
        """The elements that match now, without waiting."""
        return self.driver.find_elements("css selector", selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def texts(self, selector):
        """The text of each element that matches now, with plain spaces."""
        return self.script(
            "return [...document.querySelectorAll(arguments[0])]"
            ".map((each) => each.innerText.replace(/\\s+/g, ' ').trim())", selector)

    def wait_for(self, text, selector="body"):
        self.until(lambda: any(text in each for each in self.texts(selector)),
                   f"{text!r} in {selector}")

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True, selector)

    def press(self, *keys):
        """Types into whatever has the focus."""
        webdriver.ActionChains(self.driver, duration=0).send_keys(*keys).perform()

    def scrolls_sideways(self):
        return self.script(
            "const page = document.documentElement; return page.scrollWidth > page.clientWidth")

    def screenshot(self, path):
        Path(path).write_bytes(self.driver.get_screenshot_as_png())

    def complaints(self):
        """Script errors and breaches of the security policy. A failed request is neither."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if entry["level"] == "SEVERE" and entry["source"] != "network"]

    def close(self):
        try:
            assert self.complaints() == []
        finally:
            self.driver.quit()


@pytest.fixture
def open_browser(tmp_path):
    """Opens browsers, each with a profile of its own. None may have logged an error at the end."""
    if webdriver is None:
        skip("selenium is not installed")
    with contextlib.ExitStack() as stack:
        browsers = []

        def start(size=DESKTOP, lang="en", scheme="light", motion=False):
            browser = Browser(tmp_path / f"profile{len(browsers)}", size, lang, scheme, motion)
            browsers.append(browser)
            stack.callback(browser.close)
            return browser

        yield start
