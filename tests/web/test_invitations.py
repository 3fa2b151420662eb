from tests.support.client import ok, play_out

SHORT = {"hand_size": 3, "ends_when": "first_out"}


def test_a_game_has_an_invitation_while_a_seat_is_free(api):
    ada = api.create(opponents=["human"], name='"invite_url":"?', rules=SHORT, latecomers=True)
    link = f"http://test/?game={ada.id}"
    assert (ada.game["invite_url"], ada.game["players"][0]["name"]) == (link, '"invite_url":"?')
    assert ada.do("close")["invite_url"] is None
    assert ada.do("close", closed=False)["invite_url"] == ada.do("start")["invite_url"] == link
    assert play_out(ada)["invite_url"] is None
    assert ada.do("rematch")["invite_url"] == link  # the group's
    assert api.join(ada.id, take_over=True).game["invite_url"] is None


def test_each_viewer_gets_the_address_that_they_know_the_server_by(api):
    path = f"/api/v1/games/{api.create(opponents=['human']).id}"
    for host in "fish.example", "other.example":
        headers = {"Host": host, "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/fish"}
        game = ok(api.get(f"{path}?wait=0.01", headers=headers))
        assert game["invite_url"] == f"https://{host}/fish/?game={game['id']}"
        assert game["invite_url"] in api.get(f"{path}/stream?seconds=0", headers=headers).text
