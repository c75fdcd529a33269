// Finding and making elements.
/* exported byId, covering, inputById, make, nearest */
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
 */
function covering(from, length = 1) {
  return { "data-from": from, "data-to": from + length };
}

/**
 * @param {Event} event
 * @param {string} selector
 */
function nearest(event, selector) {
  const target = /** @type {Element} */ (event.target);
  return /** @type {HTMLElement | null} */ (target.closest(selector));
}
