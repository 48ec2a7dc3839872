// Unpacks the data, makes the page's parts, and connects the buttons and the keys.

/** @returns {Promise<Replay>} */
function unpack() {
  const text = atob(byId("data").textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @param {Player} player */
function connectButtons(player) {
  const speed = byId("speed", HTMLSelectElement);
  speed.onchange = () => (player.speed = Number(speed.value));
  byId("play").onclick = () => player.playOrPause();
  byId("back").onclick = () => player.seek(player.frame - 1);
  byId("forward").onclick = () => player.seek(player.frame + 1);
  byId("previous-death").onclick = () => player.chooseMeeting(player.death(-1));
  byId("next-death").onclick = () => player.chooseMeeting(player.death(1));
  player.views.push({
    show() {
      const words = player.animation ? "Pause" : "Play";
      if (byId("play").textContent !== words) byId("play").textContent = words;
      byId("previous-death", HTMLButtonElement).disabled = !player.death(-1);
      byId("next-death", HTMLButtonElement).disabled = !player.death(1);
    },
  });
}

/** @param {Player} player @param {DecisionList} list */
function connectKeys(player, list) {
  const second = Math.round(1 / player.replay.frameSeconds);
  let focusedByTab = false;
  addEventListener("pointerdown", () => (focusedByTab = false));
  addEventListener("keydown", (event) => {
    const frames = event.shiftKey ? second : 1;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => player.playOrPause(),
      arrowleft: () => player.seek(player.frame - frames),
      arrowright: () => player.seek(player.frame + frames),
      arrowup: () => list.step(-1),
      arrowdown: () => list.step(1),
      home: () => player.seek(1),
      end: () => player.seek(player.replay.lastFrame),
      p: () => byId("previous-death").click(),
      n: () => byId("next-death").click(),
      g: () => player.chooseNextGhost(),
      escape: () => player.chooseGhost(null),
    };
    const action = actions[event.key.toLowerCase()];
    focusedByTab ||= event.key === "Tab";
    // Someone who has tabbed to a menu or a button needs its own keys. After a click, ours go on working.
    const { target, key } = event;
    const ownKey = target instanceof HTMLSelectElement || (target instanceof HTMLButtonElement && key === " ");
    if (!action || (focusedByTab && ownKey) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
}

async function start() {
  const replay = await unpack();
  const pictures = await Pictures.load(replay.pictures);
  document.title = `${replay.name} · Pac-Man replay`;
  byId("name").textContent = replay.name;
  byId("title").textContent = replay.title;
  const longestName = Math.max(0, ...replay.ghosts.map(({ id }) => id.length));
  byId("replay").style.setProperty("--name", `min(${longestName + 0.5}ch, 9em)`);
  byId("loading").hidden = true;
  byId("replay").hidden = false;

  const player = new Player(replay);
  const [list, address] = [new DecisionList(player), new Address(player)];
  const maze = new Maze(pictures, (ghost) => player.chooseGhost(ghost));
  player.views.push(list, maze, new Timeline(player), new Details(player), address);
  connectButtons(player);
  connectKeys(player, list);
  address.follow(location.href);
}

start().catch((error) => {
  byId("loading").hidden = false;
  byId("loading").textContent = `This file is damaged, or the browser is too old to show it. (${error})`;
});
