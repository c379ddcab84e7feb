"""The address, the history and the keyboard."""

import pytest

from tests.output.report.browsers import webdriver

Keys = webdriver.Keys


def state(browser):
    script = "return [...document.getElementById('filters').elements].map((one) => one.value)"
    return (
        browser.address,
        browser.run(script),
        browser.verbs,
        browser.text("#pane h2:not([hidden] *)"),
    )


def test_an_address_opens_an_entry_or_searches_for_it(browser, report):
    assert browser.open(report, "#look-forward-to").text("#entry h2") == "look forward to"
    assert browser.driver.title.startswith("look forward to")
    browser.run("location.hash = 'gave-up'")
    browser.wait(lambda: browser.verbs[0] == "give up")
    assert browser.find("[name=q]").get_property("value") == "gave up"


@pytest.mark.parametrize(
    "address", ["#%E0%A4%A", "#constructor?sort=__proto__,-&rows=x&min_uses=y"]
)
def test_a_damaged_address_gives_the_list(browser, report, address):
    assert browser.open(report, address).text("#welcome h2") == "Look up a verb"


def test_back_forward_and_reload_keep_everything_in_step(browser, report):
    steps = [
        lambda: browser.type("q", "look"),
        lambda: browser.click("td.verb a"),
        lambda: (browser.click("#narrow summary"), browser.click("[name=kind] [value=three-word]")),
        lambda: browser.click("td.verb a"),
        lambda: browser.click("th.uses button"),
    ]
    states = [state(browser.open(report))]
    for step in steps:
        step()
        states.append(state(browser))
    assert states[-1][0] == "#look-forward-to?q=look&kind=three-word&sort=-uses"

    for move, order in (
        (browser.driver.back, states[-2::-1]),
        (browser.driver.forward, states[1:]),
    ):
        for expected in order:
            move()
            assert state(browser) == expected
    browser.driver.refresh()
    assert state(browser) == states[-1]
    browser.driver.get("about:blank")
    browser.driver.back()
    assert state(browser) == states[-1]


@pytest.mark.parametrize("width", [360, 1300])
def test_the_keyboard_opens_an_entry_and_comes_back(browser, report, width):
    browser.open(report, width=width).type("q", "gave up")
    browser.press(Keys.ENTER)
    assert browser.run("return document.activeElement.outerHTML").startswith("<h2")
    assert browser.text("#entry h2") == "give up"

    browser.press(Keys.ESCAPE)
    assert browser.run("return document.activeElement.closest('td').textContent") == "give up"
    assert browser.address == "#?q=gave+up"


def test_a_label_in_a_chart_opens_its_own_verb(browser, report):
    browser.open(report, height=1100).find("#prepositional-map .name")
    names = browser.texts("#welcome a.name")

    assert len(names) > 10
    for place in range(0, len(names), 4):
        label = browser.driver.find_elements("css selector", "#welcome a.name")[place]
        webdriver.ActionChains(browser.driver, duration=0).click(label).perform()
        assert browser.text("#entry h2") == names[place]
        browser.driver.back()
