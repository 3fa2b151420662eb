"""The tutorial of the API docs, followed in Swagger UI."""

import json

from playwright.sync_api import expect


def execute(page, operation, game_id=None):
    block = page.locator(f".opblock[id$='-{operation}']")
    block.locator(".opblock-summary-control").click()
    block.locator(".try-out__btn").click()
    if game_id:
        block.get_by_placeholder("id").fill(game_id)
    with page.expect_response(lambda response: "/api/v1/" in response.url) as sent:
        block.locator("button.execute").click()
    expect(block.locator(".live-responses-table .response .response-col_status")).to_contain_text(
        "20"
    )
    return json.loads(sent.value.text())


def test_a_turn_is_played_with_try_it_out_and_authorize(browser, server):
    with browser.new_context() as context:
        page, errors, fetched = context.new_page(), [], []
        page.on("console", lambda line: line.type == "error" and errors.append(line.text))
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(f"{server.url}/docs")
        expect(page.get_by_role("heading", name="Play a turn here")).to_be_visible()

        seat = execute(page, "createGame")
        page.locator(".auth-wrapper").get_by_role("button", name="Authorize").click()
        dialog = page.locator(".modal-ux")
        dialog.locator("input").first.fill(seat["token"])
        dialog.locator("button.authorize").first.click()
        dialog.locator("button.btn-done").first.click()

        assert execute(page, "ask", seat["game"]["id"])["turn"]["phase"] == "fish"
        events = execute(page, "fish", seat["game"]["id"])["events"]
    assert [event["type"] for event in events[:3]] == ["fish", "turn", "ask"]
    assert errors == []
    assert all(url.startswith(server.url) for url in fetched)
