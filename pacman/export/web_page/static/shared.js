// What the other scripts share. page.py joins them all into one script, with this file first.
/* exported FINGER, byId, element, countUpTo, latest, colourOf */
"use strict";

const FINGER = 24; // CSS pixels: a tap this near a ghost or a mark chooses it, however small it is

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 */
function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * Make an element. A string among its children is always text, and never HTML.
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * Count the items up to and including a frame. They must be in the order of their frames.
 * @param {(number | [number, ...unknown[]] | {frame: number})[]} items
 * @param {number} frame
 */
function countUpTo(items, frame) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    const item = items[middle];
    const at = typeof item === "number" ? item : Array.isArray(item) ? item[0] : item.frame;
    if (at <= frame) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * Find the last item up to and including a frame.
 * @template {number | [number, ...unknown[]] | {frame: number}} T
 * @param {T[]} items
 * @param {number} frame
 * @returns {T | undefined}
 */
function latest(items, frame) {
  return items[countUpTo(items, frame) - 1];
}

/** @param {Replay} replay @param {string | null} id */
function colourOf(replay, id) {
  return replay.ghosts.find((ghost) => ghost.id === id)?.colour ?? "";
}
