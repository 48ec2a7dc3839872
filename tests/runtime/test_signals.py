import signal

import pytest

from pacman.runtime.signals import on_interrupt


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="needs POSIX's SIGHUP")
@pytest.mark.parametrize(("inherited", "stops"), [(signal.SIG_DFL, 1), (signal.SIG_IGN, 0)])
def test_a_hang_up_stops_the_game_except_under_nohup(inherited, stops):
    asked = []
    before = signal.signal(signal.SIGHUP, inherited)
    try:
        with on_interrupt(lambda: asked.append("stop")):
            signal.raise_signal(signal.SIGHUP)
        assert (len(asked), signal.getsignal(signal.SIGHUP)) == (stops, inherited)
    finally:
        signal.signal(signal.SIGHUP, before)
