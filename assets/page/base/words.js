// The page's own labels, in this phone's language. Every text that is passed here is a literal.

/** @typedef {Record<string, string | number>} Values */

/** `plurals` has a digit for each count below 200, which picks a form.
 * @type {{ language: string, names: Record<string, string>, forms: Record<string, string[]>, plurals: string }} */
export const words = { language: "en", names: {}, forms: {}, plurals: "" };

/** @param {string} text @param {Values} values */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** Puts a text in the catalogue, for a `tr` that comes later. @param {string} text */
export const message = (text) => text;

/** @param {string} text @param {Values} [values] */
export const tr = (text, values = {}) => filled(words.forms[text]?.[0] ?? text, values);

/** For a word with several meanings. @param {string} context @param {string} text @param {Values} [values] */
export const trIn = (context, text, values = {}) => filled(words.forms[`${context}\x04${text}`]?.[0] ?? text, values);

/** Either form may use {count}. @param {string} one @param {string} many @param {number} count @param {Values} [values] */
export function trCount(one, many, count, values = {}) {
  const size = count < 0 ? Math.max(2, -count) : count;
  const form = words.forms[one]?.[Number(words.plurals[size < 200 ? size : 100 + (size % 100)])];
  return filled(form ?? (count === 1 ? one : many), { count, ...values });
}
