from collections.abc import Mapping
from dataclasses import dataclass

from pacman.bus.events import Mode
from pacman.settings.config import LevelConfig, to_frames, to_units


@dataclass(frozen=True)
class Level:
    """A level's config in the rules' own measures: frames, and position units a frame."""

    number: int
    pacman_speed: int
    ghost_speed: Mapping[Mode, int]
    scatter_frames: int
    chase_frames: int

    @classmethod
    def from_config(cls, config: LevelConfig, place_in_list: int) -> "Level":
        return cls(
            number=place_in_list if config.level_no is None else config.level_no,
            pacman_speed=to_units(config.pacman_speed),
            ghost_speed={
                "scatter": to_units(config.ghost_speed.scatter),
                "chase": to_units(config.ghost_speed.chase),
            },
            scatter_frames=to_frames(config.mode_lengths.scatter),
            chase_frames=to_frames(config.mode_lengths.chase),
        )

    def span_of(self, mode: str) -> tuple[int, int]:
        """Where a mode begins on the mode clock, and how long it lasts."""
        if mode == "scatter":
            return 0, self.scatter_frames
        return self.scatter_frames, self.chase_frames

    def frames_into(self, mode: Mode, frames_played: int) -> int:
        return (frames_played - self.span_of(mode)[0]) % (self.scatter_frames + self.chase_frames)

    def mode_after(self, frames_played: int) -> Mode:
        """Modes alternate, scatter first."""
        in_cycle = frames_played % (self.scatter_frames + self.chase_frames)
        return "scatter" if in_cycle < self.scatter_frames else "chase"
