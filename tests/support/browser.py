"""Drives a real headless Chromium, or Firefox with CORNET_BROWSER=firefox. A test file imports the
`open_browser` fixture."""

import contextlib
import copy
import functools
import os
import time
from pathlib import Path

import pytest

from chromium import Chromium, webdriver
from firefox import Firefox
from harness import TIMEOUT

if webdriver is not None:
    from selenium.common import exceptions

PHONE = (360, 740)
DESKTOP = (1280, 800)


class Browser:
    """One user's browser. Elements are named by CSS selectors, and each look waits for its element.

    If `private`, it is a context of its own in `engine`, as a private window is: it shares no
    storage, cache or connection with another."""

    def __init__(self, engine, size=DESKTOP, lang="en", scheme="light", motion=False,
                 private=True):
        self.engine, self.size, self.lang = engine, size, lang
        self.context = self.open_context() if private else {}
        self.driver = copy.copy(engine.driver)
        self.driver.execute = self.execute
        self.tab = None
        self.new_tab()
        self.prefer(scheme, motion)

    def open_context(self):
        return self.engine.order("Target.createBrowserContext")

    def close_context(self):
        self.engine.order("Target.disposeBrowserContext", **self.context)

    def execute(self, command, params=None):
        """All that `driver` and its elements do comes here, and goes to this browser's tab."""
        self.engine.face(self.tab)
        return type(self.driver).execute(self.driver, command, params)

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
        left = self.switch(self.engine.order(
            "Target.createTarget", url="about:blank", **self.context)["targetId"])
        self.resize(self.size)
        self.driver.execute_cdp_cmd("Emulation.setUserAgentOverride",
                                    {"userAgent": "", "acceptLanguage": self.lang})
        return left

    def tabs(self):
        targets = self.engine.order("Target.getTargets")["targetInfos"]
        return {target["targetId"] for target in targets
                if target["type"] == "page" and self.context.items() <= target.items()}

    def switch(self, handle):
        """Goes to another tab, and returns the handle of the one that it leaves."""
        left, self.tab = self.tab, handle
        return left

    def download_to(self, folder):
        self.engine.order("Browser.setDownloadBehavior", behavior="allow",
                          downloadPath=str(folder), **self.context)

    def script(self, source, *arguments):
        return self.driver.execute_script(source, *arguments)

    def until(self, condition, what="the condition"):
        """Polls until the result is true, and returns it. A page may redraw under a look, and a
        notice may cover a button for a while."""
        deadline, pause = time.monotonic() + TIMEOUT, 0.02
        while time.monotonic() < deadline:
            with contextlib.suppress(exceptions.StaleElementReferenceException,
                                     exceptions.ElementClickInterceptedException):
                if result := condition():
                    return result
            time.sleep(pause)
            pause = min(pause * 1.5, 0.15)
        raise TimeoutError(f"waited in vain for {what}")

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
            self.engine.face(self.engine.first_tab)
            if self.context:
                self.close_context()


class FirefoxBrowser(Browser):
    """The same in Firefox, where the scheme and the motion last asked for hold for all browsers. A
    test that needs Chromium's DevTools is skipped."""

    def open_context(self):
        context = self.engine.order("browser.createUserContext")
        self.engine.order("emulation.setLocaleOverride", locale=self.lang,
                          userContexts=[context["userContext"]])
        self.opened = set()
        return context

    def close_context(self):
        self.engine.order("browser.removeUserContext", **self.context)

    def resize(self, size):
        self.size = size
        self.engine.order("browsingContext.setViewport", context=self.tab,
                          viewport={"width": size[0], "height": size[1]})

    def prefer(self, scheme, motion=False):
        for name, value in (("layout.css.prefers-color-scheme.content-override", scheme == "light"),
                            ("ui.prefersReducedMotion", not motion)):
            self.engine.inside("Services.prefs.setIntPref(...arguments)", name, int(value))

    def new_tab(self):
        self.driver.execute_cdp_cmd = lambda *_: pytest.skip("it needs Chromium's DevTools")
        left = self.switch(self.engine.order(
            "browsingContext.create", type="tab", **self.context)["context"])
        self.opened.add(self.tab)
        self.resize(self.size)
        return left

    def tabs(self):
        tree = self.engine.order("browsingContext.getTree", maxDepth=0)["contexts"]
        return {tab["context"] for tab in tree if self.context.items() <= tab.items()}

    def download_to(self, folder):
        self.engine.order("browser.setDownloadBehavior", userContexts=[self.context["userContext"]],
                          downloadBehavior={"type": "allowed", "destinationFolder": str(folder)})

    def complaints(self):
        tabs = self.opened | self.tabs()
        return [entry["text"] for entry in self.engine.log
                if entry["level"] == "error" and entry["source"].get("context") in tabs]


@functools.cache
def shared_engine(config, kind):
    """It starts for the first test that needs it, and ends with pytest."""
    engine = kind()
    config.add_cleanup(engine.close)
    return engine


@pytest.fixture
def open_browser(pytestconfig):
    """Opens browsers that share nothing. None may have logged an error at the end."""
    kinds = {"chromium": (Chromium, Browser), "firefox": (Firefox, FirefoxBrowser)}
    kind, browser = kinds[os.environ.get("CORNET_BROWSER", "chromium")]
    engine = shared_engine(pytestconfig, kind)
    with contextlib.ExitStack() as stack:
        yield lambda *choices, **settings: stack.enter_context(
            contextlib.closing(browser(engine, *choices, **settings)))
