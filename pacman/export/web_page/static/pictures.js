// Reads back the sprites that pictures.py recorded.
/* exported Pictures */

/**
 * @typedef {{image: HTMLImageElement, part: number[], ghost: string | null, role: Role, x: number, y: number}} Sprite
 */

class Pictures {
  /** @param {PictureData} data */
  static async load(data) {
    const images = data.images.map((png) => new Promise((resolve, reject) => {
      const image = new Image();
      image.onload = () => resolve(image);
      image.onerror = () => reject(new Error("one of its pictures is damaged"));
      image.src = `data:image/png;base64,${png}`;
    }));
    return new Pictures(data, await Promise.all(images));
  }

  /** @param {PictureData} data @param {HTMLImageElement[]} images */
  constructor(data, images) {
    this.data = data;
    this.images = images;
  }

  /** @param {number} frame */
  levelAt(frame) {
    return latest(this.data.levels, frame) ?? this.data.levels[0];
  }

  /** Whether the power pellets are showing, as they blink. @param {number} frame */
  litAt(frame) {
    return countUpTo(this.data.blinks, frame) % 2 === 0;
  }

  /**
   * List a frame's sprites, from back to front.
   * @param {number} frame
   * @returns {Sprite[]}
   */
  spritesAt(frame) {
    const { frames, keyFrames, looks } = this.data;
    const keyFrame = frame - 1 - ((frame - 1) % keyFrames);
    /** @type {number[][]} */
    const placed = [];
    for (const changes of frames.slice(keyFrame, frame)) {
      placed.length = changes[0];
      for (let at = 1; at < changes.length; at += 4) {
        const [index, look, dx, dy] = changes.slice(at, at + 4);
        const [, x, y] = placed[index] ?? [0, 0, 0];
        placed[index] = [look, x + dx, y + dy];
      }
    }
    return placed.map(([look, x, y]) => {
      const [number, part, ghost, role] = looks[look];
      const image = this.images[number];
      return { image, part: part ?? [0, 0, image.width, image.height], ghost, role, x, y };
    });
  }
}
