from benchmarks.page import BUDGET, FRONTEND, compressed, needed_to_play


def test_all_that_is_needed_to_play_fits_the_budget():
    assert compressed(needed_to_play()) <= BUDGET


def test_every_module_is_preloaded():
    index = (FRONTEND / "index.html").read_text()
    assert [path.name for path in FRONTEND.glob("js/*") if f'"js/{path.name}"' not in index] == []


def test_playing_loads_nothing_that_the_budget_leaves_out(visitor):
    ada = visitor()
    loaded = set()
    ada.page.on("request", lambda request: loaded.add(request.url.removeprefix(f"{ada.url}/")))
    ada.open().button("Play").tap()
    ada.move_and_wait()
    counted = {path.relative_to(FRONTEND).as_posix() for path in needed_to_play()}
    assert {path for path in loaded - counted if not path.startswith("api/")} == {""}


def test_the_manifest_names_icons_that_load(visitor):
    ada = visitor().open()
    manifest = ada.page.context.new_cdp_session(ada.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = manifest["manifest"]["icons"]
    assert len(icons) == 2
    for icon in icons:
        ada.page.evaluate("(src) => Object.assign(new Image(), {src}).decode()", icon["url"])
