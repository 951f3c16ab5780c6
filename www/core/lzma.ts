/**
 * Unpacks the embedded wasm, and nothing else: it trusts its input.
 *
 * The format is LZMA's original one, as the `lzma` package writes it in the build. Deflate would
 * add 10 KB to the bundle, and the maintained LZMA decoders either add 13 KB or take 200 ms.
 */

const PROBABILITY_BITS = 11;
const CERTAIN = 1 << PROBABILITY_BITS;
const ADAPTATION = 5;
const LITERAL_STATES = 7;
/** Flipping this bit of two integers makes `<` compare them as unsigned. */
const SIGN = -0x80000000;

/** The adaptive binary range decoder. A model holds the chance of a 0 in each of its contexts. */
class Bits {
  private place = 18;
  /**
   * The range and the code. They are unsigned, but as fields or in a Uint32Array they would be
   * floats to the engine. That, like `#` names, slows this code, which runs only once and cold.
   */
  private readonly state = new Int32Array([-1, 0]);
  private readonly input: Uint8Array;

  constructor(input: Uint8Array) {
    this.input = input;
    this.state[1] = new DataView(input.buffer).getInt32(14);
  }

  bit(model: Uint16Array, context: number): number {
    const state = this.state;
    let range = state[0] as number;
    let code = state[1] as number;
    const chance = model[context] as number;
    const bound = Math.imul(range >>> PROBABILITY_BITS, chance);
    let bit = 0;
    if ((code ^ SIGN) < (bound ^ SIGN)) {
      range = bound;
      model[context] = chance + ((CERTAIN - chance) >> ADAPTATION);
    } else {
      range = (range - bound) | 0;
      code = (code - bound) | 0;
      model[context] = chance - (chance >> ADAPTATION);
      bit = 1;
    }
    state[0] = range;
    state[1] = code;
    if (range >>> 24 === 0) this.takeByte();
    return bit;
  }

  /** A number of bits of even chance. */
  plain(count: number): number {
    const state = this.state;
    let value = 0;
    for (let n = 0; n < count; n++) {
      const range = (state[0] as number) >>> 1;
      const code = state[1] as number;
      const bit = code >>> 0 < range ? 0 : 1;
      state[0] = range;
      state[1] = code - bit * range;
      if (range >>> 24 === 0) this.takeByte();
      value = 2 * value + bit;
    }
    return value;
  }

  private takeByte(): void {
    const state = this.state;
    state[0] = (state[0] as number) << 8;
    state[1] = ((state[1] as number) << 8) | (this.input[this.place++] as number);
  }

  /** A number whose earlier bits are the context of the later ones. */
  tree(model: Uint16Array, offset: number, count: number, isLowFirst = false): number {
    let node = 1;
    let reversed = 0;
    for (let n = 0; n < count; n++) {
      const bit = this.bit(model, offset + node);
      node = 2 * node + bit;
      reversed |= bit << n;
    }
    return isLowFirst ? reversed : node - (1 << count);
  }
}

function model(size = 1024): Uint16Array {
  return new Uint16Array(size).fill(CERTAIN / 2);
}

function matchLength(bits: Bits, lengths: Uint16Array, phase: number): number {
  if (!bits.bit(lengths, 0)) return 2 + bits.tree(lengths, 256 + 8 * phase, 3);
  if (!bits.bit(lengths, 1)) return 10 + bits.tree(lengths, 384 + 8 * phase, 3);
  return 18 + bits.tree(lengths, 512, 8);
}

function matchDistance(bits: Bits, distances: Uint16Array, length: number): number {
  const slot = bits.tree(distances, 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return slot;
  const count = (slot >> 1) - 1;
  const base = (2 + (slot & 1)) << count;
  if (slot < 14) return base + bits.tree(distances, 256 + base - slot, count, true);
  return base + 16 * bits.plain(count - 4) + bits.tree(distances, 512, 4, true);
}

/** After a match, the byte that it would have gone on with is a context until a bit differs. */
function literal(bits: Bits, literals: Uint16Array, offset: number, expected: number): number {
  let node = 1;
  let agrees = expected >= 0;
  for (let shift = 7; shift >= 0; shift--) {
    const expectedBit = (expected >> shift) & 1;
    const bit = bits.bit(literals, offset + (agrees ? 256 * (1 + expectedBit) : 0) + node);
    agrees &&= bit === expectedBit;
    node = 2 * node + bit;
  }
  return node;
}

/** For the default settings of the format: lc = 3, lp = 0, pb = 2. */
export function unpack(input: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(new DataView(input.buffer).getUint32(5, true));
  const bits = new Bits(input);
  const [kinds, repeats, lengths, repeatLengths, distances] = [
    model(),
    model(),
    model(),
    model(),
    model(),
  ];
  const literals = model(8 * 768);
  const recent = [0, 0, 0, 0];
  let [state, distance] = [0, 0];
  for (let place = 0; place < output.length; ) {
    const phase = place & 3;
    const isAfterLiteral = state < LITERAL_STATES;
    if (!bits.bit(kinds, 4 * state + phase)) {
      const expected = isAfterLiteral ? -1 : (output[place - distance - 1] as number);
      output[place] = literal(
        bits,
        literals,
        768 * ((place && (output[place - 1] as number)) >> 5),
        expected,
      );
      place++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (bits.bit(kinds, 64 + state)) {
      let age = 0;
      while (age < 3 && bits.bit(repeats, 16 * age + state)) age++;
      distance = recent.splice(age, 1)[0] as number;
      if (age || bits.bit(repeats, 64 + 4 * state + phase))
        length = matchLength(bits, repeatLengths, phase);
      state = isAfterLiteral ? (length > 1 ? 8 : 9) : 11;
    } else {
      length = matchLength(bits, lengths, phase);
      distance = matchDistance(bits, distances, length);
      recent.pop();
      state = isAfterLiteral ? 7 : 10;
    }
    recent.unshift(distance);
    for (; length > 0; length--, place++) output[place] = output[place - distance - 1] as number;
  }
  return output;
}
