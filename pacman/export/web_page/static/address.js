// Keeps the frame and the chosen ghost in the address, as #frame=120&ghost=inky.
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
    const named = new URLSearchParams(new URL(address).hash.slice(1));
    const frame = Number.parseInt(named.get("frame") ?? "", 10);
    player.chooseGhost(player.replay.ghosts.find(({ id }) => id === named.get("ghost"))?.id ?? null);
    player.seek(Number.isNaN(frame) ? player.replay.openingFrame : frame);
  }

  show() {
    this.timer ||= setTimeout(() => {
      const { frame, ghost } = this.player;
      const named = new URLSearchParams({ frame: String(frame), ...(ghost === null ? {} : { ghost }) });
      this.timer = 0;
      history.replaceState(null, "", `#${named}`);
    }, ADDRESS_DELAY);
  }
}
