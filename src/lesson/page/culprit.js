// Which alternative of a learner's pattern made a match. It runs in the worker.
/* global firstMatch */
/* exported culpritOf */
"use strict";

/**
 * Where the alternatives of the outermost choice start and end: in `a(b|c)d` those are b and c.
 * @param {string} source
 * @returns {number[][]}
 */
function alternativesOf(source) {
  const token = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<[=!]|<[^>]*>|[^:=!]*[:=!]))?|./gs;
  const open = [[[0, source.length]]]; // for each group that is open, its alternatives so far
  const choices = [];
  for (const { 0: text, index } of source.matchAll(token)) {
    const alternatives = open[open.length - 1];
    if (text === "|" || text === ")") alternatives[alternatives.length - 1][1] = index;
    if (text === "|") alternatives.push([index + 1, source.length]);
    if (text[0] === "(") open.push([[index + text.length, source.length]]);
    if (text === ")") choices.push({ depth: open.length, alternatives: open.pop() ?? [] });
  }
  choices.push({ depth: 0, alternatives: open[0] });
  return choices.filter(({ alternatives }) => alternatives.length > 1).sort((a, b) => a.depth - b.depth)[0]?.alternatives ?? [];
}

/**
 * The first alternative that makes the same match when the others are switched off, or "". They are
 * switched off with (?!), which never matches, and not cut out, so that groups keep their numbers.
 * @param {RegExp} regex
 * @param {string} text
 */
function culpritOf(regex, text) {
  const alternatives = alternativesOf(regex.source);
  const match = JSON.stringify(firstMatch(regex, text));
  /** @param {number[] | null} kept */
  const matchesAlike = (kept) => {
    let { source } = regex;
    for (const [start] of alternatives.filter((other) => other !== kept).reverse())
      source = `${source.slice(0, start)}(?!)${source.slice(start)}`;
    return JSON.stringify(firstMatch(new RegExp(source, regex.flags), text)) === match;
  };
  const culprit = matchesAlike(null) ? null : alternatives.find(matchesAlike);
  return culprit ? regex.source.slice(...culprit) : "";
}
