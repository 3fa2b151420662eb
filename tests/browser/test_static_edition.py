"""The static edition under a sub-path of a plain host, and the served page with no server."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.tapping import draw_until, tap_move
from tests.browser.test_decks import PAIRS, paste
from tests.browser.test_other_browsers import SET_UP, firefox, play_to_end, webkit
from tests.browser.visitor import OVER, Visitor
from tests.support.servers import wait_until
from tests.support.static_host import PREFIX, StaticHost

SHORT_GAME = "?seed=static&rules.book_size=2&rules.rank_count=6"
IS_KEPT = "navigator.serviceWorker.controller !== null"
NETWORK = "Failed to load"
GET = """async ([path, token]) => {
  const main = document.querySelector("script[src$='main.js']").src;
  const { request } = await import(new URL("../api/requests.js", main));
  return request(path, { token, signal: new AbortController().signal });
}"""
# The API runs in a worker, where no route of Playwright's can give a new game its seed.
FIXED_DEAL = """{
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message) {
    const { request } = message;
    if (request?.path.endsWith("/games")) {
      const order = { ...JSON.parse(new TextDecoder().decode(request.body)), seed: "static" };
      request.body = new TextEncoder().encode(JSON.stringify(order));
    }
    postMessage.call(this, message);
  };
}"""


@pytest.fixture
def host(built_site):
    with StaticHost(built_site) as serving:
        yield serving


def second_tab(ada):
    tab = Visitor.__new__(Visitor)
    vars(tab).update(vars(ada), page=ada.page.context.new_page())
    return tab


def version_at(visitor):
    assert visitor.has_move()
    return visitor.find("#table").get_attribute("data-version")


def test_after_one_visit_a_game_is_played_offline_and_outlives_its_tab(visitor, host):
    ada, fetched = visitor(url=host.url), []
    ada.page.context.on("request", lambda request: fetched.append(request.url))
    ada.open().page.wait_for_function(IS_KEPT)
    assert all(path.startswith(f"{PREFIX}/") for path in host.asked)
    assert all(url.startswith(host.url) for url in fetched)

    host.online = False
    ada.page.context.set_offline(True)
    ada.open(SHORT_GAME).move_and_wait()
    version, hand, address = version_at(ada), ada.hand(), ada.page.url
    later = second_tab(ada)
    ada.page.close()
    later.page.goto(address)
    assert (version_at(later), later.hand()) == (version, hand)
    later.play_to_end()
    expect(later.look_back().find("#fair")).to_contain_text("Deal checked")


def test_a_pasted_list_becomes_a_matching_game_offline(visitor, host):
    ada = visitor(url=host.url)
    ada.page.add_init_script(FIXED_DEAL)
    ada.open().page.wait_for_function(IS_KEPT)
    host.online = False
    ada.page.context.set_offline(True)
    pairs = dict(list(PAIRS.items())[:4])
    paste(ada.open("?deck").pace(200), "\n".join(map(" = ".join, pairs.items())))
    ada.button("Play").tap()
    ada.find("#table").wait_for(timeout=60_000)
    seat = ada.seat()

    def look():
        return ada.page.evaluate(GET, [f"/games/{seat.id}", seat.token])

    while (game := look())["status"] == "playing":
        tap_move(ada, game)
        wait_until(lambda: look()["version"] > game["version"])
    assert game["shuffle"]["seed"] == "static"
    draw_until(ada, OVER)
    practised = [word for word in game["practice"]["words"] if word["right"]]
    expect(ada.find("#words .tiles")).to_have_count(len(practised))
    assert practised and {card["word"] for card in game["deck"]["cards"]} == set(pairs)


def test_two_tabs_never_play_one_move_twice(visitor, host):
    ada = visitor(url=host.url).open("?seed=example")
    ada.has_move()
    other = second_tab(ada)
    other.page.goto(ada.page.url)
    other.has_move()
    seat = ada.seat()
    send = """async ([path, token, body, at]) => {
      const main = document.querySelector("script[src$='main.js']").src;
      const { request } = await import(new URL("../api/requests.js", main));
      const { signal } = new AbortController();
      window.answer = new Promise((go) => setTimeout(go, at - Date.now()))
        .then(() => request(path, { token, body: body ?? undefined, signal }))
        .catch((error) => ({ refused: error.code }));
    }"""

    def together(path, *bodies):
        at = ada.page.evaluate("Date.now() + 300")
        for tab, body in zip((ada, other), bodies, strict=True):
            tab.page.evaluate(send, [f"/games/{seat.id}{path}", seat.token, body, at])
        return [tab.page.evaluate("answer") for tab in (ada, other)]

    game = together("", None, None)[0]
    ranks = game["legal"]["ask"]["ranks"][:2]
    asks = [{"target": 1, "rank": rank, "version": game["version"]} for rank in ranks]
    assert sorted(each.get("refused", "") for each in together("/ask", *asks)) == [
        "",
        "stale_version",
    ]
    one, two = together("", None, None)
    assert one == two
    assert [event["type"] for event in one["events"][game["version"] :]].count("ask") == 1


def test_whoever_taps_first_sees_progress_and_plays_with_storage_blocked(visitor, host):
    ada = visitor(url=host.url, service_workers="block", tolerate=NETWORK)
    context, held = ada.page.context, []

    def without_storage(route):
        blocked = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
        route.fulfill(response=(response := route.fetch()), body=blocked + response.text())

    context.route("**/keeping.js", without_storage)
    context.route("**/libraries.zip", lambda route: held.append(route), times=1)
    ada.page.add_init_script(FIXED_DEAL)
    ada.open().find("#play").tap()
    ada.page.wait_for_function("document.querySelector('#engine progress')?.value > 0.4")
    held[0].abort()  # a download that breaks is tried again
    ada.move_and_wait()
    expect(ada.find("#engine")).to_have_count(0)
    assert ada.page.evaluate("indexedDB.databases()") == []


def test_the_next_release_takes_over_between_games(visitor, host, built_site, tmp_path):
    ada = visitor(url=host.url, tolerate=NETWORK).open(SHORT_GAME)
    ada.page.wait_for_function(IS_KEPT)
    version, game = version_at(ada), ada.page.url.partition("/?")[2]

    [old] = [each.name for each in built_site.glob("static/*")]
    host.folder = shutil.copytree(built_site, tmp_path / "next")
    (host.folder / "static" / old).rename(host.folder / "static/next")
    for name in ("index.html", "service-worker.js"):
        (host.folder / name).write_text((built_site / name).read_text().replace(old, "next"))
    host.asked.clear()
    registration = "navigator.serviceWorker.getRegistration()"
    ada.page.evaluate(f"{registration}.then((it) => it.update()).then(() => {{}})")
    wait_until(lambda: ada.page.evaluate(f"{registration}.then((it) => Boolean(it.waiting))"))
    assert not [path for path in host.asked if "/runtime/" in path]

    host.online = False
    main = ada.find("script[src$='main.js']")
    assert version_at(ada.open(f"?{game}")) == version
    expect(main).to_have_attribute("src", re.compile(old))
    ada.page.goto(f"{host.url}/")
    expect(main).to_have_attribute("src", re.compile("static/next/"))
    assert version_at(ada.open(f"?{game}")) == version
    assert len(ada.page.evaluate("caches.keys()")) == 1


def test_a_browser_that_is_too_old_for_the_engine_is_told_so(visitor, host):
    ada = visitor(url=host.url)
    ada.page.add_init_script("delete String.prototype.isWellFormed")
    ada.page.goto(f"{host.url}/")
    expect(ada.find("#stuck")).to_contain_text("Safari 16.4")
    assert not [path for path in host.asked if "/runtime/" in path]


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_other_browsers_play_offline(host, launch):
    with launch() as driver:
        driver.get(f"{host.url}/")
        wait_until(lambda: driver.execute_script(f"return {IS_KEPT}"), 90)
        host.online = False
        driver.get(f"{host.url}/?")
        driver.execute_script(SET_UP + FIXED_DEAL)
        play_to_end(driver)


def test_a_served_page_on_the_home_screen_waits_for_its_server(visitor, start_server):
    server = start_server("--workers", "1")
    ada = visitor(url=server.url, tolerate=NETWORK, locale="de").open()
    ada.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    ada.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    server.kill()
    ada.page.reload()
    expect(ada.page.get_by_role("status")).to_contain_text("braucht seinen Server")
    server.start()
    expect(ada.find("#play")).to_be_visible()
