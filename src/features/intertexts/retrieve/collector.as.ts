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

/**
 * Long passages are damped, and `contextScores` is carried forwards and then backwards, fading with each word passed.
 * `byLength` holds a damping and a decay for each of the `lengths` that a byte can hold. The best scores go in `heap`.
 */
export function keepBest(
  first: i32,
  end: i32,
  position: i32,
  lengths: usize,
  decays: usize,
  passageScores: usize,
  contextScores: usize,
  byLength: usize,
  ownShare: f32,
  boost: f32,
  heap: usize,
  heapSize: i32,
): void {
  let carried: f32 = 0;
  for (let at = (<usize>first) << 2; at < (<usize>end) << 2; at += 4) {
    const entry = byLength + ((<usize>load<u8>(lengths + (at >> 2))) << 3);
    const damping = load<f32>(entry);
    const own = load<f32>(contextScores + at) * damping + TRACE;
    carried = carried * load<f32>(entry, 4) + own;
    store<f32>(passageScores + at, ownShare * damping * load<f32>(passageScores + at) + carried);
    store<f32>(contextScores + at, own);
    store<f32>(decays + at, load<f32>(entry, 4));
  }
  carried = 0;
  let bar = max(LEAST_SCORE, load<f32>(heap, 4));
  for (let passage = end - 1; passage >= first; passage--) {
    const at = (<usize>passage) << 2;
    carried *= load<f32>(decays + at);
    const score = boost * (load<f32>(passageScores + at) + carried);
    carried += load<f32>(contextScores + at);
    if (score < bar) continue;
    // Positive floats order as their bits do, and of equal scores the earlier wins.
    offer(heap, heapSize, ((<u64>reinterpret<u32>(score)) << 32) | (<u64>(<u32>~(position + passage - first))));
    bar = max(LEAST_SCORE, load<f32>(heap, 4));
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
