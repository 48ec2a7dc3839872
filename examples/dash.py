"""A dash: press X for a second at twice the speed, and then wait for the meter to fill.

pacman-bus play --mods examples/dash.py --rules arcade
"""

from pacman.mods import Feature, GameCommand, Mods

DASH_SECONDS, WAIT_SECONDS = 1, 3
READY, FILLING = (255, 255, 0), (255, 120, 0)

mods = Mods()


@mods.feature
class Stamina(Feature):
    dashing = 0  # frames that are left
    waiting = 0
    full = 1  # the frames of a whole dash, or of a whole wait

    def start_life(self, game, new_level):
        self.dashing = self.waiting = 0

    def play(self, game):
        if self.dashing:
            self.dashing -= 1
            if not self.dashing:
                game.set_speed("pacman", 1)
                self.waiting = self.full = game.frames(WAIT_SECONDS)
        elif self.waiting:
            self.waiting -= 1

    def show(self):
        share = self.dashing / self.full if self.dashing else 1 - self.waiting / self.full
        return round(share, 2)


@mods.command(key="x", button="a")
class Dash(GameCommand):
    def execute(self, game):
        stamina = game.feature(Stamina)
        if not (stamina.dashing or stamina.waiting):
            stamina.dashing = stamina.full = game.frames(DASH_SECONDS)
            game.set_speed("pacman", 2)


@mods.layer
def meter(canvas, frame):
    if (share := frame.shown.get("stamina")) is not None:
        left, top, width, height = canvas.area
        x, y = left + (width - 1) / 2, top + height + 0.5
        canvas.text("DASH", (x - 3, y))
        canvas.bar("dash meter", (x + 1.5, y), 5, share, READY if share == 1 else FILLING)
