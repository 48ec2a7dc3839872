"""The user's Python as it was when a batch began, so that saving a file changes no result."""

import site
import sys
import sysconfig
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from pacman.factories.mods import Mods, mods_among
from pacman.files import InputError
from pacman.files.user_code import failure_of, import_file, syntax_failure

_IMPORTING = threading.RLock()  # an executor may play games on several threads


def saved_bot(bot: str) -> str:
    """Import a `file.py:Class` as it is now, and return its name as `module:Class`.

    Each version of the file is a module of its own, so the next batch sees a change to the file,
    and a batch that has begun does not.
    """
    location, _, name = bot.rpartition(":")
    if not (location.endswith(".py") and name.isidentifier()):
        return bot
    path = Path(location)
    return f"{import_file(path, _read(path))['__name__']}:{name}"


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from None


class SavedMods(NamedTuple):
    path: Path
    source: bytes

    @classmethod
    def read(cls, path: Path) -> "SavedMods":
        return cls(path, _read(path))

    def load(self) -> Mods:
        """Run the source afresh, so that no game sees what a mod kept from another."""
        module = sys.modules["<run_path>"] = ModuleType("<run_path>")  # as runpy names it
        module.__file__ = str(self.path)
        try:
            exec(compile(self.source, self.path, "exec"), vars(module))
        except SyntaxError as error:
            raise syntax_failure(error, self.path) from None
        except BaseException as error:
            raise failure_of("running it", error, str(self.path)) from None
        finally:
            del sys.modules[module.__name__]
        return mods_among(vars(module), self.path)


class SavedModules(SourceLoader):
    """The source of the user's modules that this process has imported, for a worker to import."""

    def __init__(self) -> None:
        self._files: dict[str, str] = {}  # by module
        self._sources: dict[str, bytes] = {}  # by file
        self._named_by_path: list[str] = []  # as `--bot file.py:Class` is
        libraries = (sysconfig.get_path("stdlib"), *site.getsitepackages(), site.USER_SITE)
        installed = tuple(str(Path(folder) / "_")[:-1] for folder in libraries if folder)
        for name, module in list(sys.modules.items()):
            # A lazy module may import much more if it is asked for an attribute.
            spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
            if not (spec and spec.name == name and isinstance(spec.loader, SourceFileLoader)):
                continue
            file = spec.loader.path
            if name.partition(".")[0] != "pacman" and not file.startswith(installed):
                with suppress(OSError):
                    self._sources[file], self._files[name] = Path(file).read_bytes(), file
                    if not spec.has_location:
                        self._named_by_path.append(name)

    def install(self) -> None:
        """Make this process import the saved source, in place of the files."""
        sys.meta_path.insert(0, self)
        for name in self._named_by_path:
            with suppress(BaseException):  # the first game tries again, and reports it
                import_module(name)

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Import the saved source only for a while, on a worker that has other work too."""
        with _IMPORTING:
            # Make new lists, because another thread may be reading the old one.
            sys.meta_path = [self, *sys.meta_path]
            try:
                yield
            finally:
                sys.meta_path = [finder for finder in sys.meta_path if finder is not self]

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        file = self._files.get(name)
        spec = spec_from_file_location(name, file, loader=self) if file else None
        if spec:  # as tracebacks name the file, so that a failure's message finds its line
            spec.origin = file
        return spec

    def get_filename(self, fullname: str) -> str:
        return self._files[fullname]

    def get_data(self, path: str) -> bytes:
        return self._sources[path] if path in self._sources else Path(path).read_bytes()
