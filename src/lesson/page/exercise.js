// One exercise: its field, the learner's answer, and what the grader says of it.
/* global Latest, describeFailure, describeGrade, fillField, flatten, grade, linesOf, make, makeField, putOnBoard, saveAnswer, showUnsaved, state, update, writeLink */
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
    /** @type {Answer | null} null until there is something to save */
    this.answer = null;
    /** @type {string | null} The last text that had a tick. Undoing a slip brings the tick back. */
    this.lastRight = null;
    this.isSaved = true;
    this.checking = new Latest();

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
    this.field.addEventListener("focus", () => {
      // The learner has moved on, and the last answer might give this one away.
      if (state.exercise && state.exercise !== number) update({ own: null, exercise: 0 });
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
   * Whether this answer and the field under the board are one text. They are not while the size, the
   * dashes or the player differ from the task's, so a pattern for another task cannot replace the answer.
   */
  get isOnBoard() {
    const { shape, own, exercise } = state;
    if (exercise !== this.number || own?.pattern !== this.text) return false;
    const task = this.task.shape;
    const isSameSize = shape.rows === task.rows && shape.columns === task.columns && shape.k === task.k;
    return isSameSize && shape.dashes === task.dashes && `${own.players}` === `${this.task.players}`;
  }

  /**
   * Shows an answer, here and beside the board if it is there. Drops any check of the one before.
   * @param {Answer | null} answer
   */
  setAnswer(answer) {
    const wasOnBoard = this.isOnBoard;
    this.checking.restart();
    this.answer = answer;
    fillField(this.field, this.text);
    this.output.replaceChildren(answer?.passed ? make("b", { class: "right" }, STILL_TICKED) : "");
    if (wasOnBoard) update({ own: { pattern: this.text, players: this.task.players } });
  }

  save() {
    this.isSaved = saveAnswer(this.id, this.answer);
    showUnsaved();
  }

  /**
   * An answer that is on the board is graded as it is typed, so it earns its tick without "Check".
   * @param {string} text
   */
  edit(text) {
    if (this.answer?.passed) this.lastRight = this.text;
    this.setAnswer({ text, passed: text === this.lastRight });
    this.save();
    if (this.isOnBoard) this.check();
  }

  /**
   * Saves only what is new, so that checking a saved answer cannot overwrite another tab's work.
   * @param {boolean} passed
   */
  setPassed(passed) {
    if (Boolean(this.answer?.passed) === passed) return;
    this.answer = { text: this.text, passed };
    this.save();
  }

  /** Only a wrong board or an invalid pattern takes a tick away. Running out of time proves nothing. */
  async check() {
    const signal = this.checking.restart();
    try {
      const result = await grade(this.text, this.task.shape, this.task.players, signal);
      this.setPassed(result.wrong === 0);
      this.output.replaceChildren(...this.describe(result));
    } catch (error) {
      if (signal.aborted) return;
      if (this.answer?.passed && !(error instanceof SyntaxError)) {
        this.output.replaceChildren(make("b", { class: "right" }, `${STILL_TICKED} This time the check did not finish.`));
      } else {
        this.setPassed(false);
        this.output.replaceChildren(make("span", {}, ...describeFailure(this.text, error)));
      }
    }
  }

  /** @param {Grade} result */
  describe(result) {
    const { shape, players } = this.task;
    const words = describeGrade(this.text, shape, result);
    if (!result.example) return words;

    const { cells, matched } = result.example;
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
