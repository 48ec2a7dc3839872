OUTCOMES = {"won": "You win!", "lost": "Game over."}


def counted(number: object, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def place(pair: tuple[float, float]) -> str:
    x, y = (f"{round(number, 2):g}" for number in pair)
    return f"({x}, {y})"
