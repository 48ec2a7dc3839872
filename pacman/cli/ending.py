"""How every command ends: a signal or a failure gives an exit status and one line."""

import traceback
from collections.abc import Callable
from pathlib import Path

from pacman.cli import console
from pacman.files.output_file import WriteError
from pacman.files.problems import InputError
from pacman.runtime.signals import is_interrupted, on_interrupt


def exit_status_of(command: Callable[[], int]) -> int:
    # The outer block keeps a signal from cutting the report short.
    with on_interrupt(lambda: None):
        try:
            with on_interrupt():
                return command()
        except SystemExit:  # after --help or --version
            raise
        except BaseException as cause:
            return _report(cause)


def _report(cause: BaseException) -> int:
    match cause:
        case KeyboardInterrupt():
            place = [f"while running {cause}"] if str(cause) else []
            notes = getattr(cause, "__notes__", [])  # such as how far a batch had got
            console.tell(" ".join(["Interrupted", *notes, *place]) + ".")
            return console.INTERRUPTED
        case console.OutputError() if is_interrupted():  # the signal ended the reader too
            return _report(KeyboardInterrupt())
        case console.OutputError(is_closed_pipe=True):  # `| head` has read all that it wants
            return console.DONE
        case console.OutputError() | WriteError():
            console.error(str(cause))
            return console.FAILED
        case InputError():
            console.error(str(cause))
            return console.BAD_INPUT
    origin = traceback.extract_tb(cause.__traceback__)[-1]
    console.error(
        f"the program failed: {cause!r} in {Path(origin.filename).name}, "
        f"line {origin.lineno}; if a game was being logged, its last line has the details"
    )
    return console.FAILED
