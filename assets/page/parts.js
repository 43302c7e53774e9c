// The shapes of what the laptop sends (see cosmos_gui/web/views). Types only: no browser loads this.

/**
 * @typedef {number[]} Point x, y and perhaps pressure.
 * @typedef {[number, number, number, number]} Box Left, top, width and height.
 * @typedef {{ do: string, prompt?: string, [field: string]: unknown }} Command
 *
 * @typedef {object} Table What every screen shows.
 * @property {string} screen
 * @property {string} prompt Names the decision that is due.
 * @property {number} seat
 * @property {string} status
 * @property {string} line Who does what next.
 * @property {boolean} mine Whether the table waits for this seat.
 * @property {string} score
 * @property {boolean} takeBack
 * @property {boolean} asking Has asked the table to take a move back.
 *
 * @typedef {object} Board A sheet or a sky.
 * @property {number} seat
 * @property {string} name
 * @property {string} title
 * @property {Box} box
 * @property {string[]} layers Pictures, the ground first.
 * @property {string} score
 * @property {string[]} words
 * @property {string} halo Round what is new.
 *
 * @typedef {object} Goal An objective or a mission.
 * @property {string} name
 * @property {string} text
 * @property {number} points
 * @property {string} mine
 * @property {number} share
 * @property {boolean} won
 * @property {string} standing
 *
 * @typedef {{ name: string, text: string, picture: string, points: string }} Entry A line of the key or of a score.
 */

export {};
