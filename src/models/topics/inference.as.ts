// Collapsed variational inference (CVB0: Asuncion et al. 2009) for one chunk, with the topics fixed.
// `entries` holds each distinct word and its count, `beliefs` a row of topics for each of them, and `expected` the
// prior plus the chunk's expected counts. Rows are padded with zeros to a multiple of 16 topics.

function weightAt(at: usize, wordRow: usize, expected: usize, belief: usize, alpha: usize): v128 {
  const fromOthers = f32x4.sub(v128.load(expected + at), v128.load(belief + at));
  // Rounding must not take a topic below its prior.
  return f32x4.mul(v128.load(wordRow + at), f32x4.pmax(fromOthers, v128.load(alpha + at)));
}

/** Revises the belief about each word in turn, given all the others. */
export function refine(
  entries: usize,
  entryCount: i32,
  weights: usize,
  alpha: usize,
  expected: usize,
  beliefs: usize,
  scratch: usize,
  rowBytes: usize,
): void {
  for (let entry = 0, belief = beliefs; entry < entryCount; entry++, belief += rowBytes) {
    const wordRow = weights + load<u32>(entries + 8 * entry) * rowBytes;
    const count = f32x4.splat(<f32>load<u32>(entries + 8 * entry, 4));
    let sum = f32x4.splat(0);
    for (let at: usize = 0; at < rowBytes; at += 32) {
      const low = weightAt(at, wordRow, expected, belief, alpha);
      const high = weightAt(at + 16, wordRow, expected, belief, alpha);
      v128.store(scratch + at, low);
      v128.store(scratch + at, high, 16);
      sum = f32x4.add(sum, f32x4.add(low, high));
    }
    sum = f32x4.add(sum, v128.shuffle<f32>(sum, sum, 2, 3, 0, 1));
    const scale = f32x4.div(f32x4.splat(1), f32x4.add(sum, v128.shuffle<f32>(sum, sum, 1, 0, 3, 2)));
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const revised = f32x4.mul(v128.load(scratch + at), scale);
      const change = f32x4.mul(count, f32x4.sub(revised, v128.load(belief + at)));
      v128.store(expected + at, f32x4.add(v128.load(expected + at), change));
      v128.store(belief + at, revised);
    }
  }
}
