import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("module", ["gif", "heatmap", "png", "web_page.page"])
def test_an_export_does_not_print_pygames_banner(module):
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME_")}
    command = [sys.executable, "-c", f"import pacman.export.{module}"]
    assert subprocess.check_output(command, env=env) == b""
