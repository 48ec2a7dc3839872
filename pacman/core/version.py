from typing import Final

VERSION = "0.1.0"
COMPILED: Final = __file__.endswith((".so", ".pyd"))  # the compiled build compiles this file too
