import threading

import pytest


@pytest.fixture
def hold(monkeypatch):
    """Makes a function wait on its worker until the event that is returned has been set."""
    gates = []

    def hold_up(owner, name):
        gate, real = threading.Event(), getattr(owner, name)
        gates.append(gate)

        def waiting(*arguments):
            assert gate.wait(60)
            return real(*arguments)

        monkeypatch.setattr(owner, name, waiting)
        return gate

    yield hold_up
    for gate in gates:
        gate.set()
