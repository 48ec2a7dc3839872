// The page's state: the frame, the chosen ghost and decision, the filters, and whether the game is playing.
/* exported Player */

const LONGEST_STEP = 250; // ms; the time that a hidden tab loses is not caught up

class Player {
  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.frame = replay.openingFrame;
    this.speed = 1;
    this.animation = 0; // the pending animation frame, or 0 while paused
    /** @type {string | null} */
    this.ghost = null;
    /** @type {Decision | null} */
    this.decision = null;
    /** @type {Readonly<{ghost: string | null, mode: string | null}>} null lists them all */
    this.filters = { ghost: null, mode: null };
    /** @type {{show(player: Player): void}[]} */
    this.views = [];
    /** @type {Map<string | null, Decision[]>} */
    this.decisionsOf = new Map(replay.ghosts.map(({ id }) => [id, []]));
    for (const decision of replay.decisions) this.decisionsOf.get(decision.ghost)?.push(decision);
  }

  /** @param {number} frame @param {Decision} [decision] by default, the ghost's latest in this life */
  goTo(frame, decision) {
    this.frame = Math.min(Math.max(frame, 1), this.replay.lastFrame);
    const last = latest(this.decisionsOf.get(this.ghost) ?? [], this.frame);
    const restart = latest(this.replay.restarts, this.frame) ?? 0;
    this.decision = decision ?? (last && last.frame >= restart ? last : null);
    for (const view of this.views) view.show(this);
  }

  /** Pause, and go to a frame. @param {number} frame @param {Decision} [decision] */
  seek(frame, decision) {
    cancelAnimationFrame(this.animation);
    this.animation = 0;
    this.goTo(frame, decision);
  }

  /** @param {string | null} name @returns {string | null} null if the game has no such ghost */
  ghostNamed(name) {
    return this.decisionsOf.has(name) ? name : null;
  }

  /** A list of one ghost's decisions changes to this ghost's. @param {string | null} ghost */
  chooseGhost(ghost) {
    this.ghost = ghost;
    if (this.filters.ghost) this.filters = { ...this.filters, ghost };
    this.goTo(this.frame);
  }

  chooseNextGhost() {
    const { ghosts } = this.replay;
    this.chooseGhost(ghosts[ghosts.findIndex(({ id }) => id === this.ghost) + 1]?.id ?? null);
  }

  /** @param {Decision} decision */
  chooseDecision(decision) {
    this.ghost = decision.ghost;
    this.seek(decision.frame, decision);
  }

  /** Choose the ghost, and list only its decisions, which lead back from here. @param {Meeting} [meeting] */
  chooseMeeting(meeting) {
    if (!meeting) return;
    const [frame, , cause] = meeting;
    this.ghost = this.ghostNamed(cause);
    this.filters = { ghost: this.ghost, mode: null };
    this.seek(frame);
  }

  /** Find the previous or the next death. @param {1 | -1} way @returns {Meeting | undefined} */
  death(way) {
    const { deaths } = this.replay;
    return way > 0 ? deaths[countUpTo(deaths, this.frame)] : latest(deaths, this.frame - 1);
  }

  playOrPause() {
    if (this.animation) return this.seek(this.frame);
    const { lastFrame, frameSeconds } = this.replay;
    let position = this.frame === lastFrame ? 1 : this.frame;
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      position += (Math.min(now - before, LONGEST_STEP) / 1000 / frameSeconds) * this.speed;
      before = now;
      this.animation = position < lastFrame ? requestAnimationFrame(advance) : 0;
      this.goTo(Math.floor(position));
    };
    advance();
  }
}
