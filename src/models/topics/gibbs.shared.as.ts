// Collapsed Gibbs sampling of one block of tokens. Counts are floats in rows padded to a multiple of 16 topics, so
// that a token's weight for every topic is one vector product, with no branch that depends on the counts.

/** Of Knuth's 64-bit linear congruential generator, of which only the top 24 bits are used. */
const MULTIPLIER: u64 = ((<u64>0x5851f42d) << 32) | 0x4c957f2d;

function sumOfLanes(vector: v128): f32 {
  const halves = f32x4.add(vector, v128.shuffle<f32>(vector, vector, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

function runningSums(vector: v128): v128 {
  const zero = f32x4.splat(0);
  const pairs = f32x4.add(vector, v128.shuffle<f32>(zero, vector, 0, 4, 5, 6));
  return f32x4.add(pairs, v128.shuffle<f32>(zero, pairs, 0, 1, 4, 5));
}

/**
 * `runs` holds a chunk and the end of its tokens, for each chunk that has tokens in the block. `totals` is this
 * block's own copy of the topics' sizes, and `scratch` has room for two rows and 32 floats.
 */
export function sampleBlock(
  runs: usize,
  runCount: i32,
  firstToken: i32,
  words: usize,
  topics: usize,
  chunkCounts: usize,
  wordCounts: usize,
  totals: usize,
  alpha: usize,
  scratch: usize,
  topicCount: i32,
  rowBytes: usize,
  beta: f32,
  betaSum: f32,
  seed: u32,
): void {
  const inverseSizes = scratch;
  const factors = scratch + rowBytes;
  const columns = factors + rowBytes;
  const betas = f32x4.splat(beta);
  let state = <u64>seed * MULTIPLIER + 1;
  for (let at: usize = 0; at < rowBytes; at += 16) {
    v128.store(inverseSizes + at, f32x4.div(f32x4.splat(1), f32x4.add(v128.load(totals + at), f32x4.splat(betaSum))));
  }

  for (let run = 0, token = firstToken; run < runCount; run++) {
    const chunkRow = chunkCounts + load<u32>(runs + 8 * run) * rowBytes;
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const prior = f32x4.add(v128.load(chunkRow + at), v128.load(alpha + at));
      v128.store(factors + at, f32x4.mul(prior, v128.load(inverseSizes + at)));
    }

    for (const end = load<i32>(runs + 8 * run, 4); token < end; token++) {
      const wordRow = wordCounts + load<u32>(words + 4 * token) * rowBytes;
      const old = <usize>load<u16>(topics + 2 * token) * 4;
      let a = f32x4.splat(0);
      let b = a;
      let c = a;
      let d = a;
      let word = wordRow;
      let factor = factors;
      do {
        a = f32x4.add(a, f32x4.mul(v128.load(factor), f32x4.add(v128.load(word), betas)));
        b = f32x4.add(b, f32x4.mul(v128.load(factor, 16), f32x4.add(v128.load(word, 16), betas)));
        c = f32x4.add(c, f32x4.mul(v128.load(factor, 32), f32x4.add(v128.load(word, 32), betas)));
        d = f32x4.add(d, f32x4.mul(v128.load(factor, 48), f32x4.add(v128.load(word, 48), betas)));
        word += 64;
        factor += 64;
      } while (factor < columns);

      // Most tokens keep their topic, so that is decided first, with the token still counted and nothing written.
      const inWord = load<f32>(wordRow + old);
      const inChunk = load<f32>(chunkRow + old) - 1;
      const size = load<f32>(totals + old) - 1;
      const inverseSize: f32 = 1 / (size + betaSum);
      const oldFactor = (inChunk + load<f32>(alpha + old)) * inverseSize;
      const counted = load<f32>(factors + old) * (inWord + beta);
      const others = sumOfLanes(f32x4.add(f32x4.add(a, b), f32x4.add(c, d))) - counted;
      state = state * MULTIPLIER + 1;
      let target = <f32>(<i32>(state >> 40)) * <f32>(1.0 / 16777216) * (others + oldFactor * (inWord - 1 + beta));
      if (target >= others) continue;

      // The four sums are 16 columns of topics: find the column, then the topic in it, leaving out the old topic.
      const oldColumn = i32x4.splat(<i32>(old & 63));
      const own = f32x4.splat(counted);
      a = runningSums(f32x4.sub(a, v128.and(own, i32x4.eq(oldColumn, i32x4(0, 4, 8, 12)))));
      b = runningSums(f32x4.sub(b, v128.and(own, i32x4.eq(oldColumn, i32x4(16, 20, 24, 28)))));
      c = runningSums(f32x4.sub(c, v128.and(own, i32x4.eq(oldColumn, i32x4(32, 36, 40, 44)))));
      d = runningSums(f32x4.sub(d, v128.and(own, i32x4.eq(oldColumn, i32x4(48, 52, 56, 60)))));
      b = f32x4.add(b, v128.shuffle<f32>(a, a, 3, 3, 3, 3));
      c = f32x4.add(c, v128.shuffle<f32>(b, b, 3, 3, 3, 3));
      d = f32x4.add(d, v128.shuffle<f32>(c, c, 3, 3, 3, 3));
      v128.store(columns, a, 16);
      v128.store(columns, b, 32);
      v128.store(columns, c, 48);
      v128.store(columns, d, 64);
      const targets = f32x4.splat(target);
      const passed = i8x16.narrow_i16x8_s(
        i16x8.narrow_i32x4_s(f32x4.le(a, targets), f32x4.le(b, targets)),
        i16x8.narrow_i32x4_s(f32x4.le(c, targets), f32x4.le(d, targets)),
      );
      const column = <usize>popcnt(i8x16.bitmask(passed) & 0x7fff) * 4;
      target -= load<f32>(columns + column, 12);
      store<f32>(factors + old, 0);
      let next = column;
      for (let at = column; at + 64 < rowBytes; at += 64) {
        target -= load<f32>(factors + at) * (load<f32>(wordRow + at) + beta);
        next += (<usize>(target >= 0)) << 6;
      }
      // Rounding can, very rarely, carry the search into the padding.
      if (next >= <usize>topicCount * 4) next = old;

      store<u16>(topics + 2 * token, <u16>(next >> 2));
      store<f32>(wordRow + old, inWord - 1);
      store<f32>(chunkRow + old, inChunk);
      store<f32>(totals + old, size);
      store<f32>(inverseSizes + old, inverseSize);
      store<f32>(factors + old, oldFactor);
      const grownChunk = load<f32>(chunkRow + next) + 1;
      const grownSize = load<f32>(totals + next) + 1;
      const grownInverse: f32 = 1 / (grownSize + betaSum);
      store<f32>(wordRow + next, load<f32>(wordRow + next) + 1);
      store<f32>(chunkRow + next, grownChunk);
      store<f32>(totals + next, grownSize);
      store<f32>(inverseSizes + next, grownInverse);
      store<f32>(factors + next, (grownChunk + load<f32>(alpha + next)) * grownInverse);
    }
  }
}
