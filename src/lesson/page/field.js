// A field for a pattern. It is a textarea, so that a long pattern wraps, but it holds one line.
/* global make */
/* exported Field */
"use strict";

class Field {
  /**
   * Adds a field to the end of `parent`. Enter submits the form that it is in, if there is one.
   * @param {HTMLElement} parent
   * @param {{id: string, placeholder?: string}} attributes
   * @param {(text: string) => void} onEdit
   */
  constructor(parent, attributes, onEdit) {
    const plain = { rows: 1, spellcheck: false, autocapitalize: "off", autocorrect: "off", autocomplete: "off", enterkeyhint: "go" };
    this.input = /** @type {HTMLTextAreaElement} */ (make("textarea", { ...attributes, ...plain }));
    /** It holds a hidden copy of the text, which gives the field its height. */
    this.box = make("div", { class: "field" }, this.input);
    parent.append(this.box);

    this.box.addEventListener("beforeinput", (event) => {
      if (event.inputType === "insertLineBreak") {
        event.preventDefault();
        this.input.form?.requestSubmit();
      } else if (event.data?.includes("\n")) {
        // A paste often ends with a line break. Only this old command can edit in a way that Undo follows.
        event.preventDefault();
        document.execCommand("insertText", false, event.data.replace(/[\r\n]/g, ""));
      }
    });
    this.box.addEventListener("input", () => {
      this.box.dataset.text = this.input.value;
      onEdit(this.input.value);
    });
  }

  /**
   * Another text gets a new textarea, so listen on `box` and not on `input`. If the old one only had its
   * `value` set, Undo would join the two texts.
   * @param {string} text
   */
  fill(text) {
    if (this.input.value === text) return;
    const hadFocus = this.input === document.activeElement;
    this.input = /** @type {HTMLTextAreaElement} */ (this.input.cloneNode());
    this.input.value = this.box.dataset.text = text;
    this.box.replaceChildren(this.input);
    if (hadFocus) this.input.focus({ preventScroll: true });
  }
}
