import gzip
import json
import os
import shutil
from pathlib import Path

from tests.support.files import ROOT

HERE = Path(__file__).parent
SECOND = HERE / "517270f"
RELEASES = {"ff8bfd6": HERE, "517270f": SECOND}
LOGS = {
    path.name.removesuffix(".jsonl.gz"): path
    for path in [
        *sorted((HERE / "logs").iterdir()),
        *(
            ROOT / f"tests/recordings/format-1{game}.jsonl.gz"
            for game in ("", "-extended", "-arcade", "-snake", "-eatbean", "-quickhit", "-ufo")
        ),
    ]
}
SECOND_GAMES = json.loads((SECOND / "games.json").read_text(encoding="utf-8"))
SECOND_LOGS = {name: SECOND / f"home/logs/{game['log']}.gz" for name, game in SECOND_GAMES.items()}


def expected(name, release="ff8bfd6"):
    return json.loads((RELEASES[release] / f"expected/{name}.json").read_text(encoding="utf-8"))


def lay_out_files(folder):
    """Python files are stored as `.py.txt`, out of the reach of formatters and renaming tools."""
    shutil.copytree(HERE / "files", folder)
    shutil.copytree(SECOND / "files", folder / "own", dirs_exist_ok=True)
    shutil.copytree(HERE / "logs", folder / "logs")
    for script in list(folder.rglob("*.py.txt")):
        script.rename(script.with_suffix(""))
    return folder


def lay_out_second_home(home):
    """Return each game's log, unpacked and dated as release 517270f left it."""
    shutil.copytree(SECOND / "home", home)
    logs = {}
    for name, game in SECOND_GAMES.items():
        log = logs[name] = home / "logs" / game["log"]
        packed = log.with_suffix(".jsonl.gz")
        log.write_bytes(gzip.decompress(packed.read_bytes()))
        packed.unlink()
        os.utime(log, (game["modified"], game["modified"]))
    return logs


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]


def stored_lines(path):
    return json_lines(gzip.decompress(path.read_bytes()).decode())


def assert_holds(now, released, where="output"):
    """Every released key and value is still there. New keys are allowed, at any depth."""
    if isinstance(released, dict) and isinstance(now, dict):
        for key, value in released.items():
            assert key in now, f"{where} has lost {key!r}"
            if key == "warnings":  # prose, which may be reworded
                assert len(now[key]) == len(value), f"{where}.warnings is {now[key]}"
            elif key in ("text", "version") and released.get("event") != "command":
                assert isinstance(now[key], str), f"{where}.{key} is {now[key]!r}"
                assert now[key], f"{where}.{key} is empty"
            else:
                assert_holds(now[key], value, f"{where}.{key}")
    elif isinstance(released, list) and isinstance(now, list):
        for index, (ours, theirs) in enumerate(zip(now, released, strict=False)):
            assert_holds(ours, theirs, f"{where}[{index}]")
        assert len(now) == len(released), f"{where} has {len(now)} items, and had {len(released)}"
    else:
        same = now == released and isinstance(now, bool) == isinstance(released, bool)
        assert same, f"{where} is {now!r}, and was {released!r}"


def assert_same_lines(now, released):
    """Readers of a log skip the events that they do not know, so new kinds are allowed."""
    kinds = {line["event"] for line in released}
    assert_holds([line for line in now if line["event"] in kinds], released, "log")


def score_tables(desk):
    """Step through High scores. Return what is shown for each table, by the table's title."""
    desk.click("GAME", "HIGH SCORES")
    tables = {}
    while (title := desk.shown[desk.shown.index("HIGH SCORES") + 2]) not in tables:
        tables[title] = desk.shown
        desk.press("right")
    return tables
