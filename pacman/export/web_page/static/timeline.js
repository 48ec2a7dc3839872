// The slider, the modes and levels behind it, the deaths and passes above it, and the words under it.
/* exported Timeline */

const THUMB = 4; // the width of the slider's thumb, in style.css
const CROSS = 4; // half the width of a death's mark
const SENTENCE_SECONDS = 4; // longer than any rule set's pause for dying

class Timeline {
  /** @param {Player} player */
  constructor(player) {
    const replay = (this.replay = player.replay);
    this.meetings = [...replay.deaths, ...replay.passes].sort(([a], [b]) => a - b);
    this.slider = byId("slider", HTMLInputElement);
    this.slider.max = String(replay.lastFrame);
    this.slider.oninput = () => player.seek(this.slider.valueAsNumber);
    // In a long game a pixel is many frames, so a click near a mark goes to the mark's own frame.
    byId("marks").onclick = ({ offsetX }) => {
      const away = (/** @type {Meeting} */ [frame]) => Math.abs(this.xOf(frame) - offsetX);
      const [nearest] = [...this.meetings].sort((a, b) => away(a) - away(b));
      if (nearest && away(nearest) <= FINGER) player.chooseMeeting(nearest);
      else player.seek(Math.round((offsetX / this.slider.clientWidth) * replay.lastFrame));
    };
    byId("pass-legend").hidden = !replay.passes.length;
    new ResizeObserver(() => this.drawMarks()).observe(this.slider);
  }

  /** @param {Player} player */
  show({ frame }) {
    const { lastFrame, frameSeconds, modes, deaths } = this.replay;
    const seconds = Math.floor(frame * frameSeconds);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.slider.valueAsNumber = frame;
    byId("position").textContent = `Frame ${frame} of ${lastFrame} · ${time} · ${latest(modes, frame)?.[1]}`;
    const [metOn] = latest(this.meetings, frame) ?? [0];
    const told = this.meetings.filter(([on]) => on === metOn && (frame - on) * frameSeconds < SENTENCE_SECONDS);
    byId("meeting").textContent = told.map(([, sentence]) => sentence).join(" ");
    byId("meeting").classList.toggle("death", latest(deaths, frame)?.[0] === metOn);
  }

  /** @param {number} frame */
  xOf(frame) {
    const share = (frame - 1) / Math.max(1, this.replay.lastFrame - 1);
    return THUMB / 2 + share * (this.slider.clientWidth - THUMB);
  }

  drawMarks() {
    const { modes, levels, deaths, passes, lastFrame } = this.replay;
    const canvas = byId("marks", HTMLCanvasElement);
    const { clientWidth: width, clientHeight: height } = canvas;
    const top = this.slider.offsetTop;
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const style = getComputedStyle(canvas);
    const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`) || "grey";
    pen.scale(devicePixelRatio, devicePixelRatio);
    modes.forEach(([frame, mode], index) => {
      const [left, right] = [this.xOf(frame), this.xOf(modes[index + 1]?.[0] ?? lastFrame)];
      pen.fillStyle = colour(mode);
      pen.fillRect(left, top + CROSS, right - left, height - top - 2 * CROSS);
    });
    pen.fillStyle = colour("text");
    for (const [frame] of levels.slice(1)) pen.fillRect(this.xOf(frame) - 1, 0, 2, height);
    pen.strokeStyle = colour("text");
    pen.lineWidth = 2;
    for (const [frame] of passes) pen.strokeRect(this.xOf(frame) - CROSS, top - 3 * CROSS, 2 * CROSS, 2 * CROSS);
    pen.strokeStyle = colour("death");
    for (const [frame] of deaths) {
      const x = Math.min(this.xOf(frame), width - CROSS); // a game may end with a death
      for (const side of [-CROSS, CROSS]) {
        pen.moveTo(x - side, top - 3 * CROSS);
        pen.lineTo(x + side, top - CROSS);
      }
    }
    pen.stroke();
  }
}
