// Draws a frame, with the chosen decision over it, and finds the ghost under the pointer.
/* exported Maze */

const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

class Maze {
  /** @param {Pictures} pictures @param {(ghost: string | null) => void} choose */
  constructor(pictures, choose) {
    this.pictures = pictures;
    this.canvas = byId("maze", HTMLCanvasElement);
    this.pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
    this.level = pictures.levelAt(1);
    /** @type {{id: string | null, x: number, y: number}[]} */
    this.ghosts = [];
    this.canvas.onclick = (event) => choose(this.ghostAt(event));
    this.canvas.onmousemove = (event) => {
      this.canvas.style.cursor = this.ghostAt(event) === null ? "" : "pointer";
    };
  }

  /** @param {Player} player */
  show({ replay, frame, ghost, decision, animation }) {
    const { canvas, pen } = this;
    const level = (this.level = this.pictures.levelAt(frame));
    const height = level.bottom - level.top;
    if (canvas.width !== level.width || canvas.height !== height) {
      [canvas.width, canvas.height] = [level.width, height];
    }
    pen.setTransform(1, 0, 0, 1, 0, -level.top);
    // As in the window, a still picture always has its power pellets.
    const lit = !animation || LESS_MOTION.matches || this.pictures.litAt(frame);
    const colour = colourOf(replay, ghost) || "#fff";
    pen.lineWidth = Math.max(2, level.tile / 10);
    this.ghosts = [];
    for (const { image, part: [left, top, across, down], ghost: id, role, x, y } of this.pictures.spritesAt(frame)) {
      if (lit || role !== "blinking") pen.drawImage(image, left, top, across, down, x, y, across, down);
      if (role === "backdrop") this.rubOutPellets(frame);
      // An earlier decision goes under the actors, or its numbers could hide a catch.
      if (role === "backdrop" && decision && decision.frame < frame) this.drawDecision(decision, colour);
      if (id !== null) this.ghosts.push({ id, x: x + across / 2, y: y + down / 2 });
    }
    pen.strokeStyle = "#fff";
    for (const { id, x, y } of this.ghosts) if (id === ghost) this.ring(x, y, level.tile);
    if (decision?.frame === frame) this.drawDecision(decision, colour);
  }

  /** @param {number} frame */
  rubOutPellets(frame) {
    const { pen, level } = this;
    pen.fillStyle = "#000";
    for (const [, ...tile] of level.eaten.slice(0, countUpTo(level.eaten, frame))) {
      const [x, y] = this.centreOf(tile);
      pen.fillRect(x - level.tile / 2, y - level.tile / 2, level.tile, level.tile);
    }
  }

  /** @param {Decision} decision @param {string} colour */
  drawDecision({ tile, target, options }, colour) {
    const { pen, level } = this;
    const [x, y] = this.centreOf(tile);
    pen.strokeStyle = colour;
    pen.strokeRect(x - level.tile / 2, y - level.tile / 2, level.tile, level.tile);
    if (target) {
      // The line points at the true target. If that is out of sight, a dashed ring stays at the edge.
      const [targetX, targetY] = this.centreOf(target);
      pen.setLineDash([level.tile / 4]);
      pen.beginPath();
      pen.moveTo(x, y);
      pen.lineTo(targetX, targetY);
      pen.stroke();
      const [ringX, ringY] = this.inSight(targetX, targetY, level.tile / 2);
      if (ringX === targetX && ringY === targetY) pen.setLineDash([]);
      this.ring(ringX, ringY, level.tile * 0.85);
      pen.setLineDash([]);
      this.ring(ringX, ringY, pen.lineWidth / 2);
    }
    const size = level.width / 34;
    for (const { way, step: [dx, dy], distance, closed, chosen } of options) {
      if (closed && !chosen) continue;
      const text = String(distance ?? way);
      pen.font = `bold ${size}px system-ui, sans-serif`;
      const width = pen.measureText(text).width + size / 2;
      const reach = level.tile * 1.1;
      const [atX, atY] = this.inSight(x + dx * (reach + width / 2), y + dy * (reach + size * 0.6), width / 2);
      pen.fillStyle = chosen ? colour : "#000";
      pen.fillRect(atX - width / 2, atY - size * 0.6, width, size * 1.2);
      pen.fillStyle = chosen ? "#000" : colour;
      pen.fillText(text, atX - width / 2 + size / 4, atY + size * 0.36);
    }
  }

  /** @param {number} x @param {number} y @param {number} radius */
  ring(x, y, radius) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    this.pen.stroke();
  }

  /** @param {number[]} tile */
  centreOf([x, y]) {
    const { origin, tile } = this.level;
    return [origin[0] + (x + 0.5) * tile, origin[1] + (y + 0.5) * tile];
  }

  /** @param {number} x @param {number} y @param {number} margin at the sides */
  inSight(x, y, margin) {
    const { width, top, bottom, tile } = this.level;
    return [Math.min(Math.max(x, margin), width - margin), Math.min(Math.max(y, top + tile / 2), bottom - tile / 2)];
  }

  /** @param {MouseEvent} event */
  ghostAt({ clientX, clientY }) {
    // The picture is scaled to fit the canvas's box, and centred in it.
    const { width, height } = this.canvas;
    const box = this.canvas.getBoundingClientRect();
    const scale = Math.min(box.width / width, box.height / height);
    const x = (clientX - box.left - box.width / 2) / scale + width / 2;
    const y = (clientY - box.top - box.height / 2) / scale + height / 2 + this.level.top;
    let [nearest, least] = [/** @type {string | null} */ (null), Math.max(this.level.tile, FINGER / scale)];
    for (const ghost of this.ghosts) {
      const distance = Math.hypot(ghost.x - x, ghost.y - y);
      if (distance <= least) [nearest, least] = [ghost.id, distance];
    }
    return nearest;
  }
}
