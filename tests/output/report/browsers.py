"""Debian's Chromium and Firefox, behind one small interface."""

import shutil
import time

import pytest

webdriver = pytest.importorskip("selenium.webdriver")

PROGRAMS = {"chromium": ("chromium", "chromedriver"), "firefox": ("firefox-esr", "geckodriver")}


def start(name, downloads, is_dark=False):
    browser, driver = map(shutil.which, PROGRAMS[name])
    if not (browser and driver):
        pytest.skip(f"no {' and '.join(PROGRAMS[name])} on the PATH")
    if name == "chromium":
        options, kind, service = (
            webdriver.ChromeOptions(),
            webdriver.Chrome,
            webdriver.ChromeService,
        )
        options.arguments.extend(["--headless", "--no-sandbox", "--disable-background-networking"])
        options.arguments.extend(["--force-dark-mode"] * is_dark)
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    else:
        options, kind = webdriver.FirefoxOptions(), webdriver.Firefox
        service = webdriver.FirefoxService
        options.add_argument("--headless")
        options.set_preference("browser.download.folderList", 2)
        options.set_preference("browser.download.dir", str(downloads))
        options.set_preference("browser.download.alwaysOpenPanel", False)
        options.set_preference("layout.css.prefers-color-scheme.content-override", int(not is_dark))
    options.binary_location, options.enable_bidi = browser, True
    return Browser(kind(options=options, service=service(driver)), downloads)


class Browser:
    """Keeps what pages log and ask for."""

    def __init__(self, driver, downloads):
        self.driver, self.downloads = driver, downloads
        self.logged, self.requests, self.opened = [], [], set()
        driver.script.add_console_message_handler(lambda entry: self.logged.append(entry.text))
        driver.script.add_javascript_error_handler(lambda entry: self.logged.append(entry.text))
        driver.network.add_event_handler("before_request_sent", self._note_request)

    def _note_request(self, event):
        if not (url := event["request"]["url"]).startswith(("data:", "blob:")):
            self.requests.append(url.partition("#")[0])

    def open(self, path, address="", width=1300, height=800):
        self.driver.get("about:blank")
        self.opened.add(path.as_uri())
        self.driver.browsing_context.set_viewport(
            context=self.driver.current_window_handle, viewport={"width": width, "height": height}
        )
        self.driver.get(path.as_uri() + address)
        return self

    def find(self, selector):
        return self.wait(lambda: self.driver.find_elements("css selector", selector))[0]

    def click(self, selector):
        self.run("arguments[0].scrollIntoView({block: 'center'})", found := self.find(selector))
        found.click()

    def type(self, name, text):
        """In place of what the control holds."""
        self.find(f"[name={name}]").send_keys(webdriver.Keys.CONTROL, "a")
        self.find(f"[name={name}]").send_keys(text or webdriver.Keys.BACKSPACE)

    def press(self, *keys):
        self.driver.switch_to.active_element.send_keys(*keys)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((one) => one.textContent)"
        return self.run(script, selector)

    def text(self, selector):
        """As it is shown."""
        return self.find(selector).text

    @property
    def address(self):
        return self.run("return location.hash")

    @property
    def verbs(self):
        return self.texts("#verbs td.verb")

    @staticmethod
    def wait(condition, seconds=20):
        deadline = time.monotonic() + seconds
        while not (result := condition()):
            assert time.monotonic() < deadline, "it did not happen"
            time.sleep(0.02)
        return result
