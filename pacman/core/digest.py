import hashlib
import json


def digest_of(state: list[object]) -> str:
    """Stored logs end with this hash, so its recipe is part of the log format."""
    return hashlib.sha256(json.dumps(state, separators=(",", ":")).encode()).hexdigest()[:16]
