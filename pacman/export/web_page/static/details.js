// A button for each ghost, with its mode, and the chosen decision's sentence and options.
/* exported Details */

const HINT = "Choose a ghost or a decision, to see the target, the options and the reason.";

class Details {
  /** @param {Player} player */
  constructor(player) {
    this.buttons = player.replay.ghosts.map((ghost) => {
      const mode = element("small");
      const button = element("button", element("b", ghost.id), mode);
      button.style.setProperty("--ghost", ghost.colour);
      button.onclick = () => player.chooseGhost(player.ghost === ghost.id ? null : ghost.id);
      byId("ghosts").append(button);
      return { ghost, button, mode };
    });
    byId("details").dataset.longest = player.replay.decisions.reduce(
      (longest, { sentence }) => (sentence.length > longest.length ? sentence : longest), HINT);
  }

  /** @param {Player} player */
  show({ replay, frame, ghost: chosen, decision }) {
    for (const { ghost, button, mode } of this.buttons) {
      const now = latest(ghost.modes, frame)?.[1] ?? "";
      if (mode.textContent !== now) mode.textContent = now;
      button.hidden = !now; // it is not on this level's map
      button.setAttribute("aria-pressed", String(ghost.id === chosen));
    }
    const sentence = decision?.sentence ?? (chosen ? `${chosen} has had no choice to make since READY!` : HINT);
    if (byId("sentence").textContent === sentence) return; // so that selected text stays selected
    byId("sentence").textContent = sentence;
    byId("details").style.setProperty("--ghost", colourOf(replay, chosen));
    byId("options").replaceChildren(...(decision?.options ?? []).map(({ way, distance, closed, chosen }) => {
      const item = element("li", element("b", chosen ? `${way} ✓` : way), String(closed ?? distance ?? "open"));
      item.className = chosen ? "chosen" : closed ? "closed" : "";
      return item;
    }));
  }
}
