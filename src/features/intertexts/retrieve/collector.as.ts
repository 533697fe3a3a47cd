// AssemblyScript. Arguments of type usize are addresses, and each array has an element for each passage of a section.

/** Adds to each of `count` passages, whose numbers are `width` bytes wide, unless it has been counted for this `group`. */
export function add(
  passages: usize,
  count: usize,
  width: usize,
  group: i32,
  own: f32,
  shared: f32,
  lastGroup: usize,
  passageScores: usize,
  contextScores: usize,
): void {
  const mask: u32 = width == 2 ? 0xffff : 0xffffffff;
  for (const end = passages + count * width; passages < end; passages += width) {
    const at = (<usize>(load<u32>(passages) & mask)) << 2;
    if (load<i32>(lastGroup + at) == group) continue;
    store<i32>(lastGroup + at, group);
    store<f32>(contextScores + at, load<f32>(contextScores + at) + shared);
    if (own) store<f32>(passageScores + at, load<f32>(passageScores + at) + own);
  }
}

/** Keeps what is carried from fading into denormal numbers, which are slow. A score must be well above it. */
const TRACE: f32 = 1e-20;
const LEAST_SCORE: f32 = 1e-15;

/** Each lane gains the one before it times its own decay, and the first gains the last of `before`: a prefix scan. */
function carry(values: v128, decays: v128, before: v128): v128 {
  const zeros = f32x4.splat(0);
  const ones = f32x4.splat(1);
  values = f32x4.add(values, f32x4.mul(decays, v128.shuffle<f32>(values, zeros, 4, 0, 1, 2)));
  decays = f32x4.mul(decays, v128.shuffle<f32>(decays, ones, 4, 0, 1, 2));
  values = f32x4.add(values, f32x4.mul(decays, v128.shuffle<f32>(values, zeros, 4, 5, 0, 1)));
  decays = f32x4.mul(decays, v128.shuffle<f32>(decays, ones, 4, 5, 0, 1));
  return f32x4.add(values, f32x4.mul(decays, v128.shuffle<f32>(before, before, 3, 3, 3, 3)));
}

function reversed(lanes: v128): v128 {
  return v128.shuffle<f32>(lanes, lanes, 3, 2, 1, 0);
}

/** The entries of `byLength` for two passages in a row. */
function pairAt(lengths: usize, byLength: usize): v128 {
  const first = v128.load64_zero(byLength + ((<usize>load<u8>(lengths)) << 3));
  return v128.load64_lane(byLength + ((<usize>load<u8>(lengths, 1)) << 3), first, 1);
}

/**
 * Long passages are damped, and `contextScores` is carried forwards and then backwards, fading with each word passed.
 * `byLength` holds a damping and a decay for each of the `lengths` that a byte can hold. The best scores go in `heap`.
 * It takes four passages at a time, and keeps three vectors for them in `work`.
 */
export function keepBest(
  first: i32,
  end: i32,
  position: i32,
  lengths: usize,
  work: usize,
  passageScores: usize,
  contextScores: usize,
  byLength: usize,
  ownShare: f32,
  boost: f32,
  heap: usize,
  heapSize: i32,
): void {
  let carried = f32x4.splat(0);
  let passage = first;
  for (; passage < end; passage += 4, work += 48) {
    const low = pairAt(lengths + passage, byLength);
    const high = pairAt(lengths + passage + 2, byLength);
    const isWithin = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(end - passage));
    const damping = v128.and(isWithin, v128.shuffle<f32>(low, high, 0, 2, 4, 6));
    const decays = v128.shuffle<f32>(low, high, 1, 3, 5, 7);
    const at = (<usize>passage) << 2;
    const own = f32x4.add(f32x4.mul(damping, v128.load(contextScores + at)), f32x4.splat(TRACE));
    carried = carry(own, decays, carried);
    const matched = f32x4.mul(f32x4.mul(damping, f32x4.splat(ownShare)), v128.load(passageScores + at));
    // The way back counts a passage's own context again.
    v128.store(work, v128.and(isWithin, f32x4.add(matched, f32x4.sub(carried, own))));
    v128.store(work, reversed(own), 16);
    v128.store(work, reversed(decays), 32);
  }
  carried = f32x4.splat(0);
  let bar = f32x4.splat(max(LEAST_SCORE, load<f32>(heap, 4)));
  while (passage > first) {
    passage -= 4;
    work -= 48;
    carried = carry(v128.load(work, 16), v128.load(work, 32), carried);
    const scores = f32x4.mul(f32x4.splat(boost), f32x4.add(v128.load(work), reversed(carried)));
    let passing = i32x4.bitmask(f32x4.ge(scores, bar));
    if (!passing) continue;
    v128.store(work, scores);
    for (; passing; passing &= passing - 1) {
      const lane = ctz(passing);
      // Positive floats order as their bits do, and of equal scores the earlier wins.
      const bits = <u64>load<u32>(work + (lane << 2));
      offer(heap, heapSize, (bits << 32) | (<u64>(<u32>~(position + passage + lane - first))));
    }
    bar = f32x4.splat(max(LEAST_SCORE, load<f32>(heap, 4)));
  }
}

/** Puts `key` in place of the least in a binary heap, if it is greater. */
function offer(heap: usize, size: i32, key: u64): void {
  if (key <= load<u64>(heap)) return;
  let at = 0;
  for (let child = 1; child < size; child = 2 * at + 1) {
    if (child + 1 < size && load<u64>(heap + ((<usize>child) << 3), 8) < load<u64>(heap + ((<usize>child) << 3)))
      child++;
    const least = load<u64>(heap + ((<usize>child) << 3));
    if (least >= key) break;
    store<u64>(heap + ((<usize>at) << 3), least);
    at = child;
  }
  store<u64>(heap + ((<usize>at) << 3), key);
}
