// One exercise: its field, the learner's answer, and what the grader says of it.
/* global byId, describeFailure, describeMarking, fillField, flatten, grade, linesOf, make, makeField, putOnBoard, saveAnswer, state, update, writeLink */
/* exported Exercise */
"use strict";

const STILL_TICKED = "✓ Right when it was last checked.";

class Exercise {
  /**
   * @param {Task} task
   * @param {number} number
   */
  constructor(task, number) {
    this.task = task;
    this.number = number;
    this.id = `exercise-${number}`;
    /** @type {Answer | null} null until the learner types or checks */
    this.answer = null;
    this.checking = new AbortController();

    const label = make("label", { for: this.id }, make("b", {}, `Exercise ${number}.`), ` ${task.words}`);
    const tryButton = make("button", { type: "button" }, "Put it on the board");
    this.form = make("form", { id: `${this.id}-form` }, label);
    this.field = makeField(this.form, this.id, (text) => this.edit(text));
    this.output = make("output", { for: this.id });
    this.form.append(make("button", {}, "Check"), tryButton, this.output);

    tryButton.addEventListener("click", () => {
      if (!this.output.textContent) this.check();
      putOnBoard(number, this.linkTo(this.boardToTry()));
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.output.replaceChildren("Checking…");
      this.check();
    });
  }

  get text() {
    return this.answer?.text ?? this.task.start;
  }

  /**
   * Shows an answer, here and beside the board if it is there. Drops any check of the one before.
   * @param {Answer | null} answer
   */
  show(answer) {
    this.checking.abort();
    this.answer = answer;
    fillField(this.field, this.text);
    this.output.replaceChildren(answer?.passed ? make("b", { class: "right" }, STILL_TICKED) : "");
    if (state.exercise === this.number && state.own) update({ own: { ...state.own, pattern: this.text } });
  }

  save() {
    byId("unkept").hidden = saveAnswer(this.id, this.answer);
  }

  /**
   * An answer that is on the board is graded as it is typed, so it earns its tick without "Check".
   * @param {string} text
   */
  edit(text) {
    this.show({ text, passed: false });
    this.save();
    if (state.exercise === this.number) this.check();
  }

  /**
   * Saves only what is new, so that checking a saved answer cannot overwrite another tab's work.
   * @param {boolean} passed
   */
  mark(passed) {
    if (this.answer?.passed === passed) return;
    this.answer = { text: this.text, passed };
    this.save();
  }

  /** Only a wrong board or an invalid pattern takes a tick away. Running out of time proves nothing. */
  async check() {
    this.checking.abort();
    this.checking = new AbortController();
    const { signal } = this.checking;
    try {
      const marking = await grade(this.text, this.task.shape, this.task.players, signal);
      this.mark(marking.wrong === 0);
      this.output.replaceChildren(...this.describe(marking));
    } catch (error) {
      if (signal.aborted) return;
      if (this.answer?.passed && !(error instanceof SyntaxError)) {
        this.output.replaceChildren(make("b", { class: "right" }, `${STILL_TICKED} This time the check did not finish.`));
      } else {
        this.mark(false);
        this.output.replaceChildren(make("span", {}, ...describeFailure(this.text, error)));
      }
    }
  }

  /** @param {Marking} marking */
  describe(marking) {
    const { shape, players } = this.task;
    const words = describeMarking(this.text, shape, marking);
    if (!marking.example) return words;

    const { cells, matched } = marking.example;
    const drawing = flatten({ ...shape, dashes: true }, cells).replace(/./g, (character) => {
      return character === "-" ? "\n" : ` ${".XO"[+character]}`;
    });
    const link = make("a", { href: this.linkTo(cells), "data-exercise": this.number }, flatten(shape, cells));
    const [won, notWon] = players.length > 1 ? ["there is a line", "nobody has a line"] : ["X has a line", "X has no line"];
    const sentence = matched ? [" It matches ", link, `, but ${notWon}.`] : [" It does not match ", link, `, but ${won}.`];
    return [make("pre", { "aria-hidden": true }, drawing), make("span", {}, ...words, ...sentence)];
  }

  /** The board that is showing, if it has this exercise's size. Otherwise a board with one row of X. */
  boardToTry() {
    const { rows, columns } = this.task.shape;
    if (state.shape.rows === rows && state.shape.columns === columns) return state.cells;
    const [line] = linesOf(this.task.shape);
    return Array.from({ length: rows * columns }, (_, cell) => (line.includes(cell) ? 1 : 0));
  }

  /** @param {number[]} cells */
  linkTo(cells) {
    const { shape, players } = this.task;
    return writeLink({ shape, cells, slide: null, own: { pattern: this.text, players }, exercise: 0 });
  }
}
