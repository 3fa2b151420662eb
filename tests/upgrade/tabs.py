from tests.browser.visitor import Visitor


def as_new_page(old_visitor):
    """The same tab, with the helper that knows today's page."""
    visitor = Visitor.__new__(Visitor)
    vars(visitor).update(vars(old_visitor))
    return visitor


def skip_ahead(visitor, seat, done):
    """Play through the API, which is quicker than tapping, and let the page catch up."""
    game = seat.play_until(done)
    visitor.page.evaluate("dispatchEvent(new Event('online'))")
    visitor.page.wait_for_selector(
        f"#table[data-version='{game['version']}']:not([data-busy]), #end:not([hidden])"
    )
