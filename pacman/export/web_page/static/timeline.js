// The slider, the modes, levels and deaths drawn behind it, and the words under it.
/* exported Timeline */

const THUMB = 4; // the width of the slider's thumb, in style.css
const CROSS = 4; // half the width of a death's mark

class Timeline {
  /** @param {Replay} replay @param {(frame: number) => void} seek */
  constructor(replay, seek) {
    this.replay = replay;
    this.slider = byId("slider", HTMLInputElement);
    this.slider.max = String(replay.lastFrame);
    this.slider.oninput = () => seek(this.slider.valueAsNumber);
    // In a long game a pixel is many frames, so a click on a death's mark goes to the death itself.
    this.slider.onclick = ({ offsetX, offsetY }) => {
      const away = (/** @type {number} */ frame) => Math.abs(this.xOf(frame) - offsetX);
      const [nearest] = replay.deaths.map(([frame]) => frame).sort((a, b) => away(a) - away(b));
      if (nearest && away(nearest) <= 2 * CROSS && offsetY < 4 * CROSS) seek(nearest);
    };
    new ResizeObserver(() => this.drawMarks()).observe(this.slider);
  }

  /** @param {Player} player */
  show({ frame }) {
    const { lastFrame, frameSeconds, modes, deaths, restarts } = this.replay;
    const seconds = Math.floor(frame * frameSeconds);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.slider.valueAsNumber = frame;
    byId("position").textContent = `Frame ${frame} of ${lastFrame} · ${time} · ${latest(modes, frame)?.[1]}`;
    // A death's sentence stays until everyone is back at the start.
    const [diedOn, sentence] = latest(deaths, frame) ?? [0, ""];
    byId("death").textContent = diedOn >= (latest(restarts, frame) ?? 0) ? sentence : "";
  }

  /** @param {number} frame */
  xOf(frame) {
    const share = (frame - 1) / Math.max(1, this.replay.lastFrame - 1);
    return THUMB / 2 + share * (this.slider.clientWidth - THUMB);
  }

  drawMarks() {
    const { modes, levels, deaths, lastFrame } = this.replay;
    const { clientWidth: width, clientHeight: height } = this.slider;
    const canvas = byId("marks", HTMLCanvasElement);
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const style = getComputedStyle(canvas);
    const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`) || "grey";
    pen.scale(devicePixelRatio, devicePixelRatio);
    modes.forEach(([frame, mode], index) => {
      const [left, right] = [this.xOf(frame), this.xOf(modes[index + 1]?.[0] ?? lastFrame)];
      pen.fillStyle = colour(mode);
      pen.fillRect(left, 4 * CROSS, right - left, height - 5 * CROSS);
    });
    pen.fillStyle = colour("text");
    for (const [frame] of levels.slice(1)) pen.fillRect(this.xOf(frame) - 1, 0, 2, height);
    pen.strokeStyle = colour("death");
    pen.lineWidth = 2;
    for (const [frame] of deaths) {
      for (const side of [-CROSS, CROSS]) {
        pen.moveTo(this.xOf(frame) - side, CROSS);
        pen.lineTo(this.xOf(frame) + side, 3 * CROSS);
      }
    }
    pen.stroke();
  }
}
