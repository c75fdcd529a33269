// Which alternative of a learner's pattern made a match. It runs in the worker.
/* global firstMatch */
/* exported culpritOf */
"use strict";

/**
 * The alternatives of the whole pattern: in `a(b|c)|d` those are `a(b|c)` and `d`.
 * @param {string} source
 */
function alternativesOf(source) {
  const alternatives = [""];
  let depth = 0;
  // A token is an escape, a class in brackets, or one character.
  for (const [token] of source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|./gs)) {
    if (token === "(") depth++;
    if (token === ")") depth--;
    if (token === "|" && depth === 0) alternatives.push("");
    else alternatives[alternatives.length - 1] += token;
  }
  return alternatives;
}

/**
 * The first alternative that makes the same match when the others are switched off, if there are others.
 * They are switched off with (?!), which never matches, and not cut out, so that groups keep their numbers.
 * @param {RegExp} regex
 * @param {string} text
 */
function culpritOf(regex, text) {
  const alternatives = alternativesOf(regex.source);
  if (alternatives.length === 1) return undefined;
  const match = JSON.stringify(firstMatch(regex, text));
  return alternatives.find((_, kept) => {
    const source = alternatives.map((alternative, i) => (i === kept ? alternative : `(?!)${alternative}`)).join("|");
    return JSON.stringify(firstMatch(new RegExp(source, regex.flags), text)) === match;
  });
}
