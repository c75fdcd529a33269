// A field for a pattern. It is a textarea, so that a long pattern wraps, but it holds one line.
/* global make */
/* exported fillField, makeField */
"use strict";

/**
 * The box round the field holds a hidden copy of the text, which gives the field its height.
 * @param {HTMLTextAreaElement} field
 * @param {string} text
 */
function fillField(field, text) {
  if (field.value !== text) field.value = text;
  field.parentElement?.setAttribute("data-text", text);
}

/**
 * Adds a field to the end of `parent`. Enter submits the form that it is in, if there is one.
 * @param {HTMLElement} parent
 * @param {string} id
 * @param {(text: string) => void} onEdit
 */
function makeField(parent, id, onEdit) {
  const attributes = { id, rows: 1, spellcheck: false, autocapitalize: "off", autocorrect: "off", autocomplete: "off", enterkeyhint: "go" };
  const field = /** @type {HTMLTextAreaElement} */ (make("textarea", attributes));
  parent.append(make("div", { class: "field" }, field));

  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    field.form?.requestSubmit();
  });
  field.addEventListener("input", () => {
    const text = field.value.replaceAll("\n", ""); // a paste often ends with one
    fillField(field, text);
    onEdit(text);
  });
  return field;
}
