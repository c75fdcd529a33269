// One exercise: its field, the learner's answer, and what the grader says of it.
/* global Field, Latest, blame, describeFailure, describeGrade, flatten, grade, linesOf, make, ownState, putOnBoard, reveal, saveAnswer, showUnsaved, state, update, writeLink */
/* exported Exercise */
"use strict";

const STILL_TICKED = "✓ Right when it was last checked.";
const STILL_CROSSED = "✗ It did not pass when it was last checked.";

/**
 * Makes code of what stands between backticks.
 * @param {string} words
 */
function withCode(words) {
  return words.split("`").map((piece, i) => (i % 2 ? make("code", {}, piece) : piece));
}

/**
 * The hint and the solution, which stay closed until they are asked for.
 * @param {Task} task
 * @param {number} number
 */
function makeHelp({ start, hint, solution, why }, number) {
  /** @type {(name: string, lead: string, pattern: string, words: string) => HTMLElement} */
  const fold = (name, lead, pattern, words) => {
    const id = `${name.toLowerCase()}-${number}`;
    const code = make("p", {}, lead, make("code", { class: "long" }, pattern));
    const details = make("details", { id }, make("summary", {}, name), code, make("p", {}, ...withCode(words)));
    details.addEventListener("toggle", () => reveal(id));
    return details;
  };
  return [fold("Hint", "You started with:", start, hint), fold("Solution", "", solution, why)];
}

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

    const label = make("label", { for: this.id }, make("b", {}, `Exercise ${number}.`), " ", ...withCode(task.words));
    const tryButton = make("button", { type: "button" }, "Put it on the board");
    this.form = make("form", { id: `${this.id}-form` }, label);
    this.field = new Field(this.form, { id: this.id }, (text) => this.edit(text));
    this.output = make("output", { id: `${this.id}-output`, for: this.id });
    this.form.append(make("button", {}, "Check"), tryButton, this.output, ...makeHelp(task, number));

    tryButton.addEventListener("click", () => {
      if (!this.output.textContent) this.check();
      putOnBoard(this, this.boardToTry());
    });
    this.field.box.addEventListener("focusin", () => {
      // The learner has moved on, and the last answer might give this one away.
      if (!state.exercise || state.exercise === number) return;
      const { top } = this.form.getBoundingClientRect();
      update(ownState);
      scrollBy(0, this.form.getBoundingClientRect().top - top); // Safari lets a board of another size move it
    });
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      this.output.replaceChildren("Checking…");
      await this.check();
      if (this.form.matches(":focus-within")) reveal(this.id, this.output.id);
    });
  }

  get text() {
    return this.answer?.text ?? this.task.start;
  }

  get isChanged() {
    return this.text !== this.task.start;
  }

  /** @returns {Own} */
  get own() {
    return { pattern: this.text, players: this.task.players };
  }

  takeFocus() {
    this.field.input.focus({ preventScroll: true });
    reveal(this.id, this.form.id);
  }

  /**
   * Shows an answer, here and beside the board if it is there. Drops any check of the one before.
   * @param {Answer | null} answer
   */
  setAnswer(answer) {
    this.checking.restart();
    this.answer = answer;
    this.field.fill(this.text);
    this.output.replaceChildren();
    if (answer?.passed) this.output.append(make("b", { class: "right" }, STILL_TICKED));
    else if (answer?.failed) this.output.append(make("b", { class: "wrong" }, STILL_CROSSED));
    if (state.exercise === this.number) update({ own: this.own });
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
    if (state.exercise === this.number) this.check();
  }

  /**
   * Saves only what is new, so that checking a saved answer cannot overwrite another tab's work.
   * @param {boolean} passed
   */
  setPassed(passed) {
    if (passed ? this.answer?.passed : this.answer?.failed) return;
    this.answer = { text: this.text, passed, failed: !passed || undefined };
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

    const { cells, matched, culprit } = result.example;
    const drawing = flatten({ ...shape, dashes: true }, cells).replace(/./g, (character) => {
      return character === "-" ? "\n" : ` ${".XO"[+character]}`;
    });
    const link = make("a", { href: writeLink({ shape, cells, slide: null, own: this.own, exercise: 0 }) }, flatten(shape, cells));
    const [won, notWon] = players.length > 1 ? ["there is a line", "nobody has a line"] : ["X has a line", "X has no line"];
    const sentence = matched ? [" It matches ", link, `, but ${notWon}.`, ...blame(culprit)] : [" It does not match ", link, `, but ${won}.`];
    return [make("pre", { "aria-hidden": true }, drawing), make("span", {}, ...words, ...sentence)];
  }

  /** The board that is showing, if it has this exercise's size. Otherwise a board with one row of X. */
  boardToTry() {
    const { rows, columns } = this.task.shape;
    if (state.shape.rows === rows && state.shape.columns === columns) return state.cells;
    const [line] = linesOf(this.task.shape);
    return Array.from({ length: rows * columns }, (_, cell) => (line.includes(cell) ? 1 : 0));
  }
}
