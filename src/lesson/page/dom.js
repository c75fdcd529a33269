// Finding, making and showing elements.
/* exported byId, covering, inputById, make, nearest, reveal, showRemark */
"use strict";

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Strings among the children become text, never markup.
 * @param {string} tag
 * @param {Record<string, string | number | boolean>} attributes
 * @param {...(Node | string)} children
 */
function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * The attributes of an element that stands for these characters of the string.
 * @param {number} from
 * @param {number} [length]
 * @param {number} [step] 3 for every third character of them
 */
function covering(from, length = 1, step = 1) {
  return { "data-from": from, "data-to": from + length, "data-step": step };
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function nearest(event, selector) {
  const { target } = event;
  return target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;
}

/**
 * Scrolls no further than it must to show these elements. If they do not all fit, the first ones win.
 * @param {...string} ids
 */
function reveal(...ids) {
  for (const id of ids.reverse()) byId(id).scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * Floats a few words over the page. With none, it takes the last ones away.
 * @param {...(Node | string)} words
 */
function showRemark(...words) {
  byId("remark-text").replaceChildren(...words);
  byId("remark").hidden = byId("remark-text").textContent === "";
}
