// The decisions and their filters. Only the rows in sight exist, so any number of them is quick.
/* exported DecisionList */

const ROW = matchMedia("(pointer: coarse)").matches ? 40 : 26; // CSS pixels

class DecisionList {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.box = byId("list");
    this.listed = player.replay.decisions;
    /** @type {Map<number, HTMLElement>} by their index in `listed` */
    this.rows = new Map();
    this.filters = player.filters; // those that `listed` was made with
    this.addFilter("ghost", player.replay.ghosts.map(({ id }) => id));
    this.addFilter("mode", this.listed.map(({ mode }) => mode));
    this.box.onscroll = () => this.drawRows();
    new ResizeObserver(() => this.show()).observe(this.box);
    this.applyFilters();
  }

  /** @param {"ghost" | "mode"} field @param {string[]} values */
  addFilter(field, values) {
    const { player } = this;
    const menu = byId(`${field}-filter`, HTMLSelectElement);
    menu.append(...[...new Set(values)].sort().map((value) => new Option(value, value)));
    menu.onchange = () => {
      player.filters = { ...player.filters, [field]: menu.value || null };
      player.goTo(player.frame, player.decision ?? undefined);
    };
  }

  applyFilters() {
    const all = this.player.replay.decisions;
    const { ghost, mode } = (this.filters = this.player.filters);
    byId("ghost-filter", HTMLSelectElement).value = ghost ?? "";
    byId("mode-filter", HTMLSelectElement).value = mode ?? "";
    this.listed = all.filter((each) => (!ghost || each.ghost === ghost) && (!mode || each.mode === mode));
    const some = this.listed.length < all.length ? `${this.listed.length} of ` : "";
    byId("count").textContent = `${some}${all.length} decision${all.length === 1 ? "" : "s"}`;
    byId("rows").style.height = `${this.listed.length * ROW}px`;
    byId("rows").replaceChildren();
    this.rows.clear();
  }

  /** The chosen decision's index, if it is listed and was made on this frame, or else -1. */
  get chosenIndex() {
    const { decision, frame } = this.player;
    if (decision?.frame !== frame) return -1;
    return this.listed.indexOf(decision, countUpTo(this.listed, frame - 1));
  }

  /** Choose the previous or the next listed decision. @param {1 | -1} way */
  step(way) {
    const { frame } = this.player;
    const fromFrame = way > 0 ? countUpTo(this.listed, frame - 1) : countUpTo(this.listed, frame) - 1;
    const decision = this.listed[this.chosenIndex < 0 ? fromFrame : this.chosenIndex + way];
    if (decision) this.choose(decision);
  }

  /** @param {Decision} decision */
  choose(decision) {
    this.player.chooseDecision(decision);
    byId("details").scrollIntoView({ block: "nearest" }); // on a phone it may be behind the maze
  }

  /** Scroll to the present frame, unless its row is in sight. */
  show() {
    if (this.filters !== this.player.filters) this.applyFilters();
    const { box, chosenIndex } = this;
    const index = chosenIndex < 0 ? countUpTo(this.listed, this.player.frame) - 1 : chosenIndex;
    const top = index * ROW;
    if (top + ROW <= box.scrollTop || top >= box.scrollTop + box.clientHeight) {
      box.scrollTop = top - (box.clientHeight - ROW) / 2;
    } else {
      box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + ROW - box.clientHeight));
    }
    this.drawRows();
  }

  drawRows() {
    const { box, rows, listed, player } = this;
    const first = Math.max(0, Math.floor(box.scrollTop / ROW) - 2);
    const end = Math.min(listed.length, first + Math.ceil(box.clientHeight / ROW) + 5);
    // A row that stays in sight is kept, or a click on it would be lost while the game plays.
    for (const [index, row] of rows) {
      if (index < first || index >= end) {
        row.remove();
        rows.delete(index);
      }
    }
    box.removeAttribute("aria-activedescendant");
    for (let index = first; index < end; index++) {
      const row = rows.get(index) ?? this.addRow(index);
      const chosen = listed[index] === player.decision;
      row.classList.toggle("future", listed[index].frame > player.frame);
      row.setAttribute("aria-selected", String(chosen));
      if (chosen) box.setAttribute("aria-activedescendant", row.id);
    }
  }

  /** @param {number} index */
  addRow(index) {
    const decision = this.listed[index];
    const { frame, ghost, mode, summary } = decision;
    const row = element("div", element("span", String(frame)), element("b", ghost));
    row.append(element("span", mode), element("span", summary));
    row.id = `row-${index}`;
    row.className = "row";
    row.setAttribute("role", "option");
    row.setAttribute("aria-posinset", String(index + 1));
    row.setAttribute("aria-setsize", String(this.listed.length));
    row.style.top = `${index * ROW}px`;
    row.style.height = `${ROW}px`;
    row.style.setProperty("--ghost", colourOf(this.player.replay, ghost));
    row.onclick = () => this.choose(decision);
    const above = this.rows.get(index - 1);
    if (above) above.after(row);
    else byId("rows").prepend(row);
    this.rows.set(index, row);
    return row;
  }
}
