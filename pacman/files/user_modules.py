"""The one loader of users' Python: bots, mods, and the modules that they import.

Each folder has its own modules. They are put in `sys.modules` while that folder's code runs, so
two folders and the calling program can each have a `util`. Afterwards they stay there for pickle
to find, unless the program has a module of that name, or another folder's code is running.
"""

import builtins
import os
import pickle
import site
import sys
import sysconfig
import uuid
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib import import_module
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar, NamedTuple
from weakref import WeakValueDictionary

from pacman.core.global_random import PROCESS_STATE, GlobalRandom
from pacman.files.problems import InputError, shorten
from pacman.files.text_file import read_text
from pacman.files.user_code import failure_to_load

_LIBRARIES = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]


class Source(NamedTuple):
    file: str
    text: bytes
    is_own: bool = True  # False for a module that the folder shares with the calling program

    def is_on_disk(self) -> bool:
        with suppress(OSError):
            return Path(self.file).read_bytes() == self.text
        return False


class Folder(SourceLoader):
    """The modules of one folder, and of the folders that its code adds to `sys.path`."""

    _active: ClassVar["Folder | None"] = None
    _left: ClassVar[dict[str, ModuleType]] = {}  # what folders have left in `sys.modules`

    def __init__(self, path: str, sources: dict[str, Source]) -> None:
        self.sources = sources  # by module; a file is read only once
        self._path = path
        self._search_path = [path]
        self._modules: dict[str, ModuleType] = {}
        self._hidden: dict[str, ModuleType] = {}  # put back in `sys.modules` on leaving
        self._id = uuid.uuid4()
        self._names = {name for name, source in sources.items() if source.is_own}
        # Where each module is that the folder has, whether or not it has been imported yet
        self._places = {name: sources[name].file for name in self._names if "." not in name}
        for name in {file.name.partition(".")[0] for file in Path(path).glob("[!.]*")}:
            if name.isidentifier() and (spec := PathFinder.find_spec(name, [path])):
                self._places[name] = spec.origin or str(Path(path, name))
        self._places = {name: at for name, at in self._places.items() if not _is_library(name)}
        if _Finder not in sys.meta_path:
            sys.meta_path.insert(0, _Finder)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """In the block, imports find this folder's modules and no other folder's."""
        with PROCESS_STATE:
            outer = Folder._active
            try:
                _switch_to(self)
                yield
            finally:
                _switch_to(outer)

    def run(self, path: Path, name: str, again: bool, numbered: bool) -> ModuleType:
        """A `numbered` run has a name of its own, so it can be pickled after a later run too."""
        if name not in self.sources:
            read_text(path, "a Python file")  # raises a clear error if the file cannot be read
            self.sources[name] = Source(str(path), path.read_bytes())
            self._names.add(name)
        with self.in_use():
            if again or getattr(sys.modules.get(name), "__loader__", None) is not self:
                names = (f"{name}~{number}" for number in count(1)) if numbered else [name]
                own_name = next(each for each in names if each == name or each not in sys.modules)
                self.sources[own_name] = self.sources[name]
                module = module_from_spec(ModuleSpec(own_name, self))
                sys.modules[name] = sys.modules[own_name] = module
                module.__file__ = file = self.sources[name].file
                try:
                    self.exec_module(module)
                except BaseException as error:
                    for each in {name, own_name}:
                        del sys.modules[each]
                    raise failure_to_load("running it", error, file) from None
            # No other file has this name, so it stays in `sys.modules` whoever's code runs.
            self._hidden[name] = sys.modules[name]
            return sys.modules[name]

    def find(self, name: str, package_path: Any) -> ModuleSpec | None:
        package = name.rpartition(".")[0]
        if name not in self.sources:
            if package not in self._names if package else _is_library(name):
                return None
            own_path = package_path or [at for at in sys.path if self._is_own_entry(at)]
            spec = PathFinder.find_spec(name, own_path)
            # As in Python, a directory with no `__init__.py` gives way to a module anywhere.
            if not spec or (not spec.origin and _has_file(name, package_path)):
                return None
            self._names.add(name)
            if not isinstance(spec.loader, SourceFileLoader):
                return spec
            self.sources[name] = Source(spec.loader.path, Path(spec.loader.path).read_bytes())
        return spec_from_file_location(name, self.sources[name].file, loader=self)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = {**vars(builtins), "__import__": self._import}
        # Which game first imports a module depends on the worker, so no game's chance is used.
        with GlobalRandom(Path(self.get_filename(module.__name__)).name).in_use():
            super().exec_module(module)

    def get_filename(self, fullname: str) -> str:
        return self.sources[fullname].file

    def get_data(self, path: str) -> bytes:
        texts = {source.file: source.text for source in self.sources.values()}
        return texts[path] if path in texts else Path(path).read_bytes()

    def all_sources(self) -> dict[str, Source]:
        """Add the user's modules that the calling program has imported, which a worker may lack."""
        shared, libraries = {}, tuple(folder + os.sep for folder in _LIBRARIES)
        with self.in_use():
            modules = list(sys.modules.items())
        for name, module in modules:
            # A lazy module may import much more if it is asked for an attribute.
            spec = vars(module).get("__spec__") if isinstance(module, ModuleType) else None
            if spec and spec.name == name and isinstance(spec.loader, SourceFileLoader):
                file = spec.loader.path
                if name.partition(".")[0] != "pacman" and not file.startswith(libraries):
                    with suppress(OSError):
                        shared[name] = Source(file, Path(file).read_bytes(), is_own=False)
        return shared | self.sources

    def pickled(self, function: object) -> object:
        """Return what to pickle for a function of this folder, so that any process can load it."""
        _pickled_folders[self._id] = self
        with self.in_use(), suppress(pickle.PicklingError, AttributeError, TypeError):
            return _Pickled(self._id, self._path, dict(self.sources), pickle.dumps(function))
        return function  # such as a lambda, which cloudpickle can still send

    def _import(self, *args: Any, **kwargs: Any) -> ModuleType:
        """Do an `import` of this folder's code, whoever has called that code."""
        if Folder._active is self:  # no lock: the bot may be waiting for this thread
            return builtins.__import__(*args, **kwargs)
        with self.in_use():
            return builtins.__import__(*args, **kwargs)

    def _is_own_entry(self, entry: str) -> bool:
        return entry == self._path or entry not in self._programs_path

    def _enter(self) -> None:
        loaded, left = sys.modules, Folder._left
        Folder._left = {name: loaded.pop(name) for name in left if loaded.get(name) is left[name]}
        names = [name for name in self._places.keys() & loaded.keys() if self._hides(name)]
        names += self._names & loaded.keys()
        if packages := tuple(f"{name}." for name in names if hasattr(loaded[name], "__path__")):
            names += [name for name in list(loaded) if name.startswith(packages)]
        self._hidden = {name: loaded.pop(name) for name in set(names)}
        loaded.update(self._modules)
        self._programs_path, sys.path = sys.path, [*sys.path, *self._search_path]

    def _leave(self) -> None:
        if sys.path != [*self._programs_path, *self._search_path]:
            self._search_path = list(dict.fromkeys(filter(self._is_own_entry, sys.path)))
        sys.path = self._programs_path
        self._modules = {name: sys.modules.pop(name) for name in self._names & sys.modules.keys()}
        sys.modules.update(self._hidden)
        earlier, Folder._left = Folder._left, {}
        for modules in (self._modules, earlier):
            free = [name for name in modules if name.partition(".")[0] not in sys.modules]
            Folder._left |= {name: sys.modules.setdefault(name, modules[name]) for name in free}

    def _hides(self, name: str) -> bool:
        """Whether the program's module of this name is another file than the folder's."""
        module, place = sys.modules[name], self._places[name]
        if file := getattr(module, "__file__", None):
            return _resolved(file) != _resolved(place) and not Path(place).is_dir()
        return _resolved(place) not in map(_resolved, getattr(module, "__path__", ()))


class _Pickled:
    def __init__(self, *arguments: object) -> None:
        self._arguments = arguments

    def __reduce__(self) -> tuple[Callable[..., object], tuple[object, ...]]:
        return _unpickled, self._arguments


def _unpickled(key: uuid.UUID, path: str, sources: dict[str, Source], data: bytes) -> object:
    folder = _pickled_folders.get(key)
    if not folder or sources.keys() - folder.sources.keys():
        folder = _pickled_folders[key] = Folder(path, sources)
    with folder.in_use():
        return pickle.loads(data)


class _Finder:
    @staticmethod
    def find_spec(name: str, path: Any, target: object = None) -> ModuleSpec | None:
        return Folder._active.find(name, path) if Folder._active else None


def _switch_to(folder: Folder | None) -> None:
    if folder is not Folder._active:
        if Folder._active:
            Folder._active._leave()
        if folder:
            folder._enter()
        Folder._active = folder


def _is_library(name: str) -> bool:
    """A user's `random.py` or `pacman.py` must not replace the one that other code needs."""
    return name in {"pacman", "__main__", *sys.stdlib_module_names} or _has_file(name, _LIBRARIES)


def _has_file(name: str, path: Any) -> bool:
    return bool((spec := PathFinder.find_spec(name, path)) and spec.origin)


_resolved = cache(os.path.realpath)


class UserCode:
    """Loads users' code, and keeps it as it was. A pickle of it has the source, for a worker."""

    def __init__(self, folders: dict[tuple[str, str], Folder] | None = None) -> None:
        self._folders = {} if folders is None else folders  # by path and package
        self._files: dict[Path, Path] = {}  # resolved, since a worker has another working directory
        self._saved = b""

    @staticmethod
    def current() -> "UserCode":
        """Return a batch's code, or else the process's, which follows changes to the files."""
        return _in_use.get() or UserCode(_folders_of_the_process)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        token = _in_use.set(self)
        try:
            yield
        finally:
            _in_use.reset(token)

    def run_file(self, path: Path, *, again: bool = False) -> tuple[ModuleType, Folder]:
        """Run a Python file, unless it has run already and `again` is false."""
        folder = self._folder_of(path)
        name = f"{path.stem.replace('.', '_')}_{zlib.crc32(bytes(self._files[path])):x}"
        numbered = again and self._folders is _folders_of_the_process  # not for a batch's games
        return folder.run(path, name, again, numbered), folder

    def import_module(self, name: str) -> tuple[ModuleType, Folder]:
        """Import a module that is installed, in the working directory, or on `sys.path`."""
        folder, source = self._folder_of(Path("__init__.py"), name.rpartition(".")[0]), None
        try:
            with folder.in_use():
                if spec := find_spec(name):
                    source = spec.origin
                    return import_module(name), folder
        except BaseException as error:
            if not (isinstance(error, ModuleNotFoundError) and name.startswith(f"{error.name}.")):
                raise failure_to_load(f"importing {name}", error, source) from error
        raise InputError(f"there is no module '{shorten(name)}', here or among those installed")

    def save(self) -> None:
        """Settle what `copy` and a pickle hold.

        The id tells batches apart. Without it, a worker would keep an earlier batch's modules,
        and Dask would return that batch's results.
        """
        sources = {key: folder.all_sources() for key, folder in self._folders.items()}
        self._saved = pickle.dumps((uuid.uuid4(), self._files, sources))

    def copy(self) -> "UserCode":
        """Return the saved code, of which nothing has run yet."""
        return _restored(self._saved)

    def __reduce__(self) -> tuple[Callable[[bytes], "UserCode"], tuple[bytes]]:
        return _received, (self._saved,)

    def _folder_of(self, file: Path, package: str = "") -> Folder:
        with PROCESS_STATE:
            is_new = file not in self._files
            if is_new:
                self._files[file] = Path(os.path.realpath(file))
            path = str(self._files[file].parent)
            folder = self._folders.get((path, package))
            if not folder or (
                is_new and not all(map(Source.is_on_disk, {*folder.sources.values()}))
            ):
                folder = self._folders[path, package] = Folder(path, {})
            return folder


def _restored(saved: bytes) -> UserCode:
    _, files, sources = pickle.loads(saved)
    code = UserCode({key: Folder(key[0], its) for key, its in sources.items()})
    code._files, code._saved = files, saved
    return code


@lru_cache(maxsize=4)
def _received(saved: bytes) -> UserCode:
    """A worker gets the code with each game, and imports it once for the batch."""
    return _restored(saved)


_pickled_folders = WeakValueDictionary[uuid.UUID, Folder]()
_in_use = ContextVar[UserCode | None]("user code", default=None)
_folders_of_the_process: dict[tuple[str, str], Folder] = {}
