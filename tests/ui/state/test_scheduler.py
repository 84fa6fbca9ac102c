"""The scheduler gives every visible client the newest snapshot, and never an older one."""

import threading
import time

import pytest

from sigview.core.blocks import checkpoint
from sigview.messages import InputError
from sigview.model.lessons.document import Document
from sigview.ui.state.scheduler import Scheduler
from sigview.ui.state.store import Store

SLOW = 10**6


class Client:
    def __init__(self, cost=1, work=lambda: None):
        self.cost, self.work, self.visible = cost, work, True
        self.delivered, self.threads, self.behind = [], set(), False

    def isVisible(self):
        return self.visible

    def effort(self, snapshot):
        return self.cost

    def job(self, snapshot):
        def run():
            self.threads.add(threading.current_thread())
            self.work()
            return snapshot.scene.model.l2

        return run

    def deliver(self, snapshot, data):
        self.delivered.append(data)

    def catching_up(self, behind):
        self.behind = behind


@pytest.fixture
def scheduler(qapp):
    store = Store(Document())
    yield (made := Scheduler(store, store))
    made.close()
    store.cache.close()


def test_quick_work_is_done_at_once_and_slow_work_on_the_worker(scheduler):
    quick, slow, hidden = Client(), Client(SLOW), Client()
    hidden.visible = False
    scheduler.serve(quick, slow, hidden)
    scheduler.store.set(l2=1.0)
    scheduler.wait()
    assert (quick.delivered, slow.delivered, hidden.delivered) == ([1.0], [1.0], [])
    assert quick.threads == {threading.main_thread()} != slow.threads


def test_a_busy_client_skips_to_the_newest_snapshot(scheduler, qtbot):
    gate = threading.Event()
    slow = Client(SLOW, gate.wait)
    scheduler.serve(slow)
    for value in (1.0, 2.0, 3.0):
        scheduler.store.set(l2=value)
        qtbot.waitUntil(lambda: slow.behind and bool(slow.threads))
    gate.set()
    scheduler.wait()
    assert slow.delivered == [1.0, 3.0] and not slow.behind


def test_a_job_whose_scene_has_gone_stops_at_its_next_block(scheduler, qtbot):
    def endless_for_the_first_scene():
        slow.work = lambda: None
        while True:
            checkpoint.get()()
            time.sleep(0.001)

    slow = Client(SLOW, endless_for_the_first_scene)
    scheduler.serve(slow)
    scheduler.store.set(l2=1.0)
    qtbot.waitUntil(lambda: slow.work is not endless_for_the_first_scene)
    scheduler.store.set(l2=2.0)
    scheduler.wait()
    assert slow.delivered == [2.0]


@pytest.mark.parametrize("cost", [1, SLOW])
def test_a_refusal_is_delivered_in_place_of_results(scheduler, cost):
    def refuse():
        raise InputError("No fit")

    scheduler.serve(client := Client(cost, refuse))
    scheduler.store.set(l2=1.0)
    scheduler.wait()
    assert [str(data) for data in client.delivered] == ["No fit"]


def test_a_preview_is_drawn_before_its_job_competes_with_it(scheduler):
    slow, started = Client(SLOW), []
    slow.catching_up = lambda behind: started.append(scheduler._worker.busy)
    scheduler.serve(slow)
    scheduler.store.set(l2=1.0)
    scheduler.wait()
    assert slow.delivered == [1.0] and not started[0]


def test_waiting_ends_even_if_no_event_follows_the_last_result(scheduler):
    scheduler.serve()
    last = threading.Timer(0.05, int)
    last.start()
    scheduler.wait(also_for=last.is_alive)
    assert not last.is_alive()


def test_every_client_gets_its_turn_however_slow_the_computer(scheduler, qtbot, monkeypatch):
    monkeypatch.setattr("sigview.ui.state.scheduler._TURN", 0.0)
    clients = [Client(), Client(SLOW), Client()]
    scheduler.serve(*clients)
    scheduler.store.set(l2=1.0)
    qtbot.waitUntil(lambda: all(client.delivered == [1.0] for client in clients))
