// Collapsed Gibbs sampling. Counts are floats in rows padded to a multiple of 16 topics, so that a token's weight for
// every topic is one vector product. No branch depends on the counts, so the processor works on several tokens at once.

/** Of Knuth's 64-bit linear congruential generator, of which only the top 24 bits are used. */
const MULTIPLIER: u64 = ((<u64>0x5851f42d) << 32) | 0x4c957f2d;

/** Turns chunks' counts into their factors in a token's weight: (count + α) / the topic's smoothed size. */
export function countsToFactors(first: usize, end: usize, alpha: usize, inverseSizes: usize, rowBytes: usize): void {
  for (let row = first; row < end; row += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const smoothed = f32x4.add(v128.load(row + at), v128.load(alpha + at));
      v128.store(row + at, f32x4.mul(smoothed, v128.load(inverseSizes + at)));
    }
  }
}

/** Turns them back, and adds the counts up in `sizes`. */
export function factorsToCounts(
  first: usize,
  end: usize,
  alpha: usize,
  inverseSizes: usize,
  rowBytes: usize,
  sizes: usize,
): void {
  for (let row = first; row < end; row += rowBytes) {
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const smoothed = f32x4.div(v128.load(row + at), v128.load(inverseSizes + at));
      const counts = f32x4.nearest(f32x4.sub(smoothed, v128.load(alpha + at)));
      v128.store(row + at, counts);
      v128.store(sizes + at, f32x4.add(v128.load(sizes + at), counts));
    }
  }
}

function add(address: usize, amount: f32): void {
  store<f32>(address, load<f32>(address) + amount);
}

function weightAt(factors: usize, counts: usize, betas: v128): v128 {
  return f32x4.mul(v128.load(factors), f32x4.add(v128.load(counts), betas));
}

/** Floats that are not negative are in the same order as their bits, which compare without a branch. */
function isAtMost(address: usize, bits: i32): usize {
  return <usize>(load<i32>(address) <= bits);
}

/**
 * Draws the topics of the tokens from `first` to `end`, `batchSize` at a time. The tokens of a batch lie far apart,
 * so that they are of different chunks. A token is the addresses of its chunk's row and its word's, and its topic.
 * `scratch` has a row for each token of a batch, after a spare one.
 */
export function sampleBlock(
  first: usize,
  end: usize,
  batchSize: usize,
  inverseSizes: usize,
  scratch: usize,
  topicCount: usize,
  rowBytes: usize,
  beta: f32,
  seed: u32,
): void {
  const betas = f32x4.splat(beta);
  const zero = f32x4.splat(0);
  const step = 12 * (((end - first) / 12 + batchSize - 1) / batchSize);
  let state = <u64>seed * MULTIPLIER + 1;
  for (let batch = first; batch < first + step; batch += 12) {
    for (let token = batch; token < end; token += step) {
      const topic = load<u32>(token, 8) << 2;
      add(load<u32>(token) + topic, -load<f32>(inverseSizes + topic));
      add(load<u32>(token, 4) + topic, -1);
    }

    // Each of the four lanes has the running sum of the weights of every fourth topic.
    for (let token = batch, sums = scratch + rowBytes; token < end; token += step) {
      let factors = load<u32>(token);
      let counts = load<u32>(token, 4);
      let sum = zero;
      const last = sums + rowBytes;
      do {
        v128.store(sums, (sum = f32x4.add(sum, weightAt(factors, counts, betas))));
        v128.store(sums, (sum = f32x4.add(sum, weightAt(factors + 16, counts + 16, betas))), 16);
        v128.store(sums, (sum = f32x4.add(sum, weightAt(factors + 32, counts + 32, betas))), 32);
        v128.store(sums, (sum = f32x4.add(sum, weightAt(factors + 48, counts + 48, betas))), 48);
        factors += 64;
        counts += 64;
      } while ((sums += 64) < last);
    }

    // A random point in the whole sum falls in a lane, then in a group of 16 topics, then on a topic.
    for (let token = batch, sums = scratch + rowBytes; token < end; token += step, sums += rowBytes) {
      const lanes = v128.load(sums + rowBytes - 16);
      const pairs = f32x4.add(lanes, v128.shuffle<f32>(zero, lanes, 0, 4, 5, 6));
      const upTo = f32x4.add(pairs, v128.shuffle<f32>(zero, pairs, 0, 1, 4, 5));
      state = state * MULTIPLIER + 1;
      const point = f32x4.extract_lane(upTo, 3) * (<f32>(<i32>(state >> 40)) * <f32>(1.0 / 16777216));
      v128.store(scratch, upTo, 16);
      const lane = (<usize>popcnt(i32x4.bitmask(f32x4.le(upTo, f32x4.splat(point))) & 7)) << 2;
      const rest = reinterpret<i32>(point - load<f32>(scratch + lane, 12));
      let at = sums + lane;
      for (let group = at + 48, last = at + rowBytes - 16; group < last; group += 64) at += isAtMost(group, rest) << 6;
      at += (isAtMost(at, rest) + isAtMost(at + 16, rest) + isAtMost(at + 32, rest)) << 4;
      // Rounding can, very rarely, carry the search into the padding.
      const topic = (at - sums) >> 2;
      if (topic < topicCount) store<u32>(token, topic, 8);
    }

    for (let token = batch; token < end; token += step) {
      const topic = load<u32>(token, 8) << 2;
      add(load<u32>(token) + topic, load<f32>(inverseSizes + topic));
      add(load<u32>(token, 4) + topic, 1);
    }
  }
}
