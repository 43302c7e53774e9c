// The laptop's chances, by which every speck of a stroke falls where it does there.

export const NOISE = 16384;
/** @type {Float32Array | undefined} */
let table;

/** CRC-32. @param {string} id */
export function seedOf(id) {
  let sum = -1;
  for (const letter of id) {
    sum ^= letter.charCodeAt(0);
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return ~sum >>> 0;
}

/** MT19937, as in numpy's `RandomState`. @param {number} seed */
function twister(seed) {
  const state = new Uint32Array(624);
  state[0] = seed;
  for (let at = 1; at < 624; at++) state[at] = Math.imul(1812433253, state[at - 1] ^ (state[at - 1] >>> 30)) + at;
  let at = 0;
  return () => {
    const next = (at + 1) % 624;
    const joined = (state[at] & 0x80000000) | (state[next] & 0x7fffffff);
    let value = (state[at] = state[(at + 397) % 624] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0));
    at = next;
    value ^= value >>> 11;
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    return (value ^ (value >>> 18)) >>> 0;
  };
}

/** `NOISE` rows of six. */
export function noise() {
  if (!table) {
    const next = twister(24);
    table = new Float32Array(NOISE * 6).map(() => ((next() >>> 5) + (next() >>> 6) / 2 ** 26) / 2 ** 27);
  }
  return table;
}
