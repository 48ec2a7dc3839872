import os
import shlex


def words_of(command):
    """Split a printed command as this system's shell would."""
    return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
