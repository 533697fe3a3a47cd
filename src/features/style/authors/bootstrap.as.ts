// AssemblyScript. Arguments of type usize are addresses.

/**
 * Adds the pairs of one author with each earlier one to the bins of their gaps, for all bootstrap samples at once.
 * `weights` has a row of `samples` f32 for each author, and `sums` and `pairs` one for each gap.
 */
export function addPairs(
  author: usize,
  similarities: usize,
  gaps: usize,
  weights: usize,
  samples: usize,
  sums: usize,
  pairs: usize,
): void {
  const stride = samples << 2;
  const own = weights + author * stride;
  for (let other: usize = 0; other < author; other++) {
    const similarity = v128.load32_splat(similarities + (other << 2));
    const bin = <usize>load<u32>(gaps + (other << 2)) * stride;
    const theirs = weights + other * stride;
    for (let at: usize = 0; at < stride; at += 16) {
      const both = f32x4.mul(v128.load(own + at), v128.load(theirs + at));
      v128.store(pairs + bin + at, f32x4.add(v128.load(pairs + bin + at), both));
      v128.store(sums + bin + at, f32x4.add(v128.load(sums + bin + at), f32x4.mul(both, similarity)));
    }
  }
}
