import json
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Pac-Man runs left into the pellet: at 3 pixels a frame he has gone half a tile on frame 103.
QUICK_WIN = "%%%%\n%.P%\n%%%%\n"


def config_data(**changes):
    level = {
        "pacmanSpeed": 3,
        "ghostSpeed": {"chase": 1, "scatter": 1},
        "modeLengths": {"chase": 10, "scatter": 20},
    }
    return {"map": "map.txt", "numLives": 3, "levels": [level], **changes}


def read_log(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def lines_of(log, event):
    return [line for line in log if line["event"] == event]


def write_log(path, lines):
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    return path
