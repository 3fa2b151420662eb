import re

from benchmarks.page import BUDGET, FRONTEND, compressed, in_largest_language, needed_to_play


def test_all_that_a_first_game_loads_fits_the_budget(browser, server):
    assert compressed(in_largest_language(needed_to_play(browser, server.url))) <= BUDGET


def test_just_the_modules_of_the_first_screen_are_preloaded():
    modules = [FRONTEND / "js/main.js"]
    for module in modules:
        for name in re.findall(r'from "(.*?)"', module.read_text()):
            if (found := (module.parent / name).resolve()) not in modules:
                modules.append(found)
    preloaded = re.findall(r'modulepreload" href="(.*?)"', (FRONTEND / "index.html").read_text())
    assert {FRONTEND / name for name in preloaded} == set(modules)


def test_the_manifest_names_icons_that_load(visitor):
    ada = visitor().open()
    manifest = ada.page.context.new_cdp_session(ada.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = manifest["manifest"]["icons"]
    assert len(icons) == 2
    for icon in icons:
        ada.page.evaluate("(src) => Object.assign(new Image(), {src}).decode()", icon["url"])
