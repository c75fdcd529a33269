// Which alternative of a learner's pattern made a match. It runs in the worker.
/* global firstMatch */
/* exported culpritOf */
"use strict";

/** @typedef {{start: number, end: number}} Span */

/**
 * The alternatives of the outermost choice: in `a(b|c)d` those are b and c.
 * @param {string} source
 * @returns {Span[]}
 */
function alternativesOf(source) {
  // A token is an escape, a class in brackets, a group's opening such as (?: or (?<name>, or one character.
  const token = /\\.|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<[=!]|<[^>]*>|[^:=!]*[:=!]))?|./gs;
  /** @type {(start: number) => Span} */
  const from = (start) => ({ start, end: source.length });
  const whole = { depth: 0, alternatives: [from(0)] };
  const groups = [whole];
  const open = [whole];
  for (const { 0: text, index } of source.matchAll(token)) {
    const { alternatives } = open[open.length - 1];
    if (text === "|" || text === ")") alternatives[alternatives.length - 1].end = index;
    if (text === "|") alternatives.push(from(index + 1));
    if (text === ")") open.pop();
    if (text.startsWith("(")) {
      const group = { depth: open.length, alternatives: [from(index + text.length)] };
      groups.push(group);
      open.push(group);
    }
  }
  const choices = groups.filter(({ alternatives }) => alternatives.length > 1);
  return choices.sort((a, b) => a.depth - b.depth)[0]?.alternatives ?? [];
}

/**
 * The first alternative that makes the same match when the others are switched off, if there is one.
 * They are switched off with (?!), which never matches, and not cut out, so that groups keep their numbers.
 * @param {RegExp} regex
 * @param {string} text
 */
function culpritOf(regex, text) {
  const alternatives = alternativesOf(regex.source);
  const match = JSON.stringify(firstMatch(regex, text));
  /** @param {Span | null} kept */
  const matchesAlike = (kept) => {
    let { source } = regex;
    for (const { start } of alternatives.filter((other) => other !== kept).reverse())
      source = `${source.slice(0, start)}(?!)${source.slice(start)}`;
    return JSON.stringify(firstMatch(new RegExp(source, regex.flags), text)) === match;
  };
  if (matchesAlike(null)) return undefined; // the match needs none of them
  const culprit = alternatives.find(matchesAlike);
  return culprit && regex.source.slice(culprit.start, culprit.end);
}
