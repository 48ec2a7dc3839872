"""The optional step of the build that compiles the rules with mypyc.

It works on a copy. A compiled file that was left in a checkout would hide every later edit.
"""

import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# A compiled class needs compiled bases, and is quick only with compiled neighbours.
SOURCES = (
    *("rules/**/*.py", "entities/**/*.py", "game.py", "factories/board.py"),
    *(f"env/{name}.py" for name in ("planes", "stepper", "turns", "vector")),
    *(f"core/{name}.py" for name in ("maze", "rng", "search", "value", "version")),
)
PLAIN = ("__init__", "mod")  # rules/mod.py calls users' code, and must be seen in a traceback


class CompileTheRules(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            raise RuntimeError("compiled rules would ignore your edits; install without --editable")
        self._scratch = tempfile.TemporaryDirectory()
        scratch = Path(self._scratch.name)
        package = shutil.copytree(Path(self.root, "pacman"), scratch / "pacman")
        script = shutil.copy(__file__, scratch)  # so that it imports the copy
        code = subprocess.check_output([sys.executable, script], text=True)
        (package / "rules" / "copiers.py").write_text(code, encoding="utf-8")
        (package / "env" / "__init__.py").write_text("")  # it imports Gymnasium, an extra
        sources = sorted(path for pattern in SOURCES for path in package.glob(pattern))
        names = [str(path.relative_to(scratch)) for path in sources if path.stem not in PLAIN]
        subprocess.run([sys.executable, "-m", "mypyc", *names], cwd=scratch, check=True)

        compiled = "*" + sysconfig.get_config_var("EXT_SUFFIX")
        for path in (*scratch.glob(compiled), *package.rglob(compiled)):
            build_data["force_include"][str(path)] = path.relative_to(scratch).as_posix()
        build_data.update(infer_tag=True, pure_python=False)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def copiers() -> Iterator[str]:
    """A module with the code that `Value.copy` would write at run time, for mypyc to compile."""
    from pacman.core import Rng
    from pacman.core.value import copying_code, copying_names
    from pacman.entities import Ghost
    from pacman.entities.pacman import CorneringPacMan, PacMan
    from pacman.entities.pixels import PixelGhost, PixelPacMan, Rhythm
    from pacman.rules.arcade.elroy import Elroy
    from pacman.rules.arcade.fruit import BonusFruit
    from pacman.rules.arcade.house import House
    from pacman.rules.original.fruit import TimedFruit
    from pacman.rules.original.house import MachineHouse
    from pacman.rules.state import State

    yield "from pacman.core.value import COPIERS"
    actors = (Ghost, PacMan, CorneringPacMan, PixelGhost, PixelPacMan, Rhythm)
    for kind in (State, Rng, *actors, House, Elroy, BonusFruit, MachineHouse, TimedFruit):
        for name, thing in copying_names(kind).items():
            yield f"from {thing.__module__} import {name}"
        name = kind.__name__
        yield "\n    ".join([f"def copy_{name}(value: {name}) -> {name}:", *copying_code(kind)])
        yield f"COPIERS[{name}] = copy_{name}"


if __name__ == "__main__":
    print(*copiers(), sep="\n")
