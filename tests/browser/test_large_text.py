"""Every screen and dialog on a small phone, at twice the size of text, in Arabic.

To cover a new one, give it a stop in tour.py.
"""

import os
from pathlib import Path

import pytest

from tests.browser.tour import WALKS, Tour, catalogue

FAULTS = Path(__file__).with_name("reflow.js").read_text()
PHONE = {"width": 360, "height": 640}


def with_large_text(someone):
    """As the browser's own setting does it."""
    session = someone.page.context.new_cdp_session(someone.page)
    session.send("Page.enable")
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32, "fixed": 26}})
    return someone


def faults_on(page):
    page.wait_for_selector("[data-shielded]", state="detached")
    return page.evaluate(FAULTS)


@pytest.mark.parametrize("walk", WALKS)
def test_nothing_is_cut_off_or_covered_and_all_scrolls_as_one(visitor, walk):
    nur = with_large_text(visitor(locale="ar", viewport=PHONE)).open()
    assert nur.page.evaluate("getComputedStyle(document.documentElement).fontSize") == "32px"
    faults = {}
    for stop in walk(Tour(nur, catalogue("ar"))):
        if found := faults_on(nur.page):
            faults[stop] = found
        if folder := os.environ.get("GOFISH_SCREENSHOTS"):
            nur.page.screenshot(path=f"{folder}/{stop}.png", full_page=True)
    assert faults == {}


def test_each_kind_of_fault_is_noticed(visitor):
    page = with_large_text(visitor(viewport=PHONE)).open().page
    for selector, style, fault in [
        ("#ways", "width: 500px", "it scrolls sideways"),
        ("#ways", "height: 100px; overflow: auto", "scrolls by itself"),
        ("#setup", "white-space: nowrap; overflow: hidden", "does not fit"),
        ("#setup", "position: relative; margin-top: -110px", "is covered"),
        ("#setup", "margin-top: -110px", "overprints"),
    ]:
        page.locator(selector).evaluate("(node, style) => node.style.cssText = style", style)
        assert any(fault in found for found in faults_on(page)), style
        page.locator(selector).evaluate("(node) => node.style.cssText = ''")
