// The data that page.py packs into the page. Only the type checker reads this file.

type Pair = [x: number, y: number];

/** From `Notes` in page.py, as are Decision and Ghost. */
interface Way {
  way: string;
  step: Pair;
  distance: number | null;
  closed: string | null;
  chosen: boolean;
}

interface Decision {
  frame: number;
  ghost: string;
  mode: string;
  tile: Pair;
  target: Pair | null;
  summary: string;
  sentence: string;
  options: Way[];
}

interface Ghost {
  id: string;
  colour: string;
  modes: [frame: number, mode: string][];
}

/** From pictures.py, as is PictureData. Lengths are in pixels. */
interface Level {
  frame: number;
  width: number;
  top: number;
  bottom: number;
  tile: number;
  origin: Pair;
  eaten: [frame: number, x: number, y: number][];
}

type Role = "backdrop" | "blinking" | null;

interface PictureData {
  images: string[];
  looks: [image: number, part: [number, number, number, number] | null, ghost: string | null, role: Role][];
  levels: Level[];
  frames: number[][];
  blinks: number[];
  keyFrames: number;
}

/** A death, or a pass through a ghost. A mod may give any word as a death's cause. */
type Meeting = [frame: number, sentence: string, cause: string];

interface Replay {
  name: string;
  title: string;
  frameSeconds: number;
  openingFrame: number;
  openingGhost: string | null;
  lastFrame: number;
  ghosts: Ghost[];
  decisions: Decision[];
  deaths: Meeting[];
  passes: Meeting[];
  modes: [frame: number, mode: string][];
  levels: [frame: number, number: number][];
  restarts: number[];
  pictures: PictureData;
}
