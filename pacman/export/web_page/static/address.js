// Keeps what is shown in the address, as #frame=120&ghost=inky&decision=7&only-ghost=inky&only-mode=chase.
/* exported Address */

const ADDRESS_DELAY = 350; // ms; browsers refuse a page that changes its address much more often

class Address {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.timer = 0;
    addEventListener("hashchange", (event) => this.follow(event.newURL));
  }

  /** Go to what an address names. @param {string} address */
  follow(address) {
    const { player } = this;
    const { decisions, openingFrame, openingGhost } = player.replay;
    const named = new URLSearchParams(new URL(address).hash.slice(1));
    const frame = Number.parseInt(named.get("frame") ?? "", 10);
    const decision = decisions[Number(named.get("decision")) - 1];
    player.ghost = player.ghostNamed(named.get("ghost") ?? (Number.isNaN(frame) ? openingGhost : null));
    player.filters = {
      ghost: player.ghostNamed(named.get("only-ghost")),
      mode: decisions.find(({ mode }) => mode === named.get("only-mode"))?.mode ?? null,
    };
    // Someone who edits the frame or the ghost may leave the old decision's number in.
    const fits = decision?.frame === frame && decision.ghost === player.ghost;
    player.seek(Number.isNaN(frame) ? openingFrame : frame, fits ? decision : undefined);
  }

  show() {
    this.timer ||= setTimeout(() => {
      const { replay, frame, ghost, decision, filters } = this.player;
      const named = new URLSearchParams({ frame: String(frame) });
      if (ghost) named.set("ghost", ghost);
      // A ghost can decide twice on one frame. On later frames, the last of the two is shown.
      if (decision?.frame === frame) named.set("decision", String(replay.decisions.indexOf(decision) + 1));
      for (const [field, value] of Object.entries(filters)) if (value) named.set(`only-${field}`, value);
      this.timer = 0;
      history.replaceState(null, "", `#${named}`);
    }, ADDRESS_DELAY);
  }
}
