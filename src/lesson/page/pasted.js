// Makes a regex of what a learner typed or pasted, and spots what came along with a paste.
/* exported compile, hintFor */
"use strict";

const PATTERN_LIMIT = 16384;

/** A pattern may be written as in JavaScript: /111/g; */
const LITERAL = /^\s*\/(.*)\/([a-z]*)[\s;]*$/s;

/**
 * What a paste or a slip can bring that no board's string has. The first that is found gives the hint, so
 * the spaces in a line of code are not blamed separately.
 * @type {[RegExp, string][]}
 */
const SLIPS = [
  [/\/\s*\.\s*(test|exec)\s*\(|\b(search|match|compile|RegExp)\s*\(/, "It has code round it, such as .test(flat). Give the pattern alone."],
  [/`/, "It has backticks, which are read as part of the pattern. Take them out."],
  [/["'“”‘’].*;\s*$/, "It has quotes and a semicolon, which are read as part of the pattern. Take them out."],
  [/["'“”‘’]/, "It has quotes, which are read as part of the pattern. Take them out."],
  [/\p{Cf}/u, "It has an invisible character, such as a zero-width space, which the string does not have. Type it afresh."],
  [/\s$/, "It ends with a space, which it would have to match, and the string has none."],
  [/\s/, "It has a space in it, which it would have to match, and the string has none."],
  [/…/, "It has the one character … (an ellipsis), which is not three dots."],
  [/(?<![\\<a-z])[xo]+(?![a-z])/i, "The string has no letters: X is written 1, and O is written 2."],
];

/**
 * Throws a SyntaxError that says why, if the text is no pattern.
 * @param {string} text
 */
function compile(text) {
  const [, body = text, flags = ""] = LITERAL.exec(text) ?? [];
  if (body.length > PATTERN_LIMIT) throw new SyntaxError(`It is longer than the limit of ${PATTERN_LIMIT.toLocaleString("en")} characters.`);
  return new RegExp(body, flags);
}

/**
 * A sentence to add to a ✗, with a space before it, or "".
 * @param {string} text
 */
function hintFor(text) {
  const body = LITERAL.exec(text)?.[1] ?? text;
  // In a class, such as [^ ], only a letter is a slip.
  const telling = body.slice(0, PATTERN_LIMIT).replace(/\[[^[\]]*\]/g, (set) => `[${set.replace(/[^xo]/gi, "")}]`);
  const slip = SLIPS.find(([sign]) => sign.test(telling));
  return slip ? ` ${slip[1]}` : "";
}
