from contextlib import ExitStack, closing
from functools import partial

from gofish.game.moves import Ask
from gofish.store import open_store
from gofish.tables.seating import Person, Setup
from gofish.tables.service import Tables
from tests.support.servers import wait_until


def test_an_event_between_a_polls_read_and_its_wait_is_not_missed(database, monkeypatch):
    with (
        closing(open_store(database)) as here,
        closing(open_store(database)) as there,
        ExitStack() as stack,
    ):
        tables = Tables(here)
        me = tables.create(Setup(seed="example"), Person())
        witness = stack.enter_context(here.waiters.bell(me.game.id))
        wait_until(witness.is_set)  # from now on, only a change rings a bell
        witness.clear()
        real_get, reads = tables.get, []

        def get_then_move(*arguments):
            reads.append(real_get(*arguments))
            if len(reads) == 1:
                Tables(there).move(me.game.id, me.token, Ask(1, "Q"))
                assert witness.wait(10)  # the bells have rung before the poll starts to wait
                bell = here.waiters._bells[me.game.id][-1]
                monkeypatch.setattr(bell, "wait", partial(must_be_rung, bell))
            return reads[-1]

        def must_be_rung(bell, _):
            wait_until(bell.is_set, seconds=5)

        monkeypatch.setattr(tables, "get", get_then_move)
        game = tables.wait(me.game.id, me.token, me.game.version, seconds=30)
    assert [len(read.events) for read in reads] == [0, 1]
    assert game.events[0].rank == "Q"


def test_a_wait_answers_at_once_with_news_and_empty_when_time_is_up(api):
    me = api.create()
    assert me.look(wait=30)["events"]
    assert me.look(after=me.game["version"], wait=0.05)["events"] == []
