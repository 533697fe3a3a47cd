// The loops over every token of a section. Each is a function of its own, so that the engine compiles it early and once.

/** Numbers `ids` afresh from zero, in place, and returns the old id of each new one. */
export function renumber(ids: Uint32Array, range: number): Uint32Array {
  const old = new Uint32Array(Math.min(range, ids.length));
  return old.subarray(0, renumberWith(ids, new Uint32Array(range), old));
}

function renumberWith(ids: Uint32Array, newPlusOne: Uint32Array, old: Uint32Array): number {
  let count = 0;
  for (let i = 0; i < ids.length; i++) {
    const id = ids[i];
    if (!newPlusOne[id]) {
      old[count] = id;
      newPlusOne[id] = ++count;
    }
    ids[i] = newPlusOne[id] - 1;
  }
  return count;
}

export function lookUp(ids: Uint32Array, table: Uint32Array): Uint32Array {
  const values = new Uint32Array(ids.length);
  for (let i = 0; i < ids.length; i++) values[i] = table[ids[i]];
  return values;
}

export function countsOf(ids: Uint32Array, range: number): Uint32Array {
  const counts = new Uint32Array(range);
  for (let i = 0; i < ids.length; i++) counts[ids[i]]++;
  return counts;
}

export function shiftInto(target: Uint32Array, values: Uint32Array, by: number): void {
  for (let i = 0; i < values.length; i++) target[i] = values[i] + by;
}

export function lengthsOf(bounds: Uint32Array): Uint8Array {
  const lengths = new Uint8Array(bounds.length - 1);
  for (let i = 0; i < lengths.length; i++) lengths[i] = Math.min(255, bounds[i + 1] - bounds[i]);
  return lengths;
}

/** For each stem, the passages that hold it. */
export function invert(tokens: Uint32Array, stemOfForm: Uint32Array, stemCount: number, passageBounds: Uint32Array) {
  const stems = lookUp(tokens, stemOfForm);
  const postingBounds = new Uint32Array(stemCount + 1);
  countOncePerPassage(stems, passageBounds, postingBounds, new Int32Array(stemCount).fill(-1));
  const postings = new Uint32Array(accumulate(postingBounds));
  post(stems, passageBounds, postingBounds.slice(), postings);
  return { postingBounds, postings };
}

/** Stands for a stem that its passage has had already. */
const REPEATED = 2 ** 30 - 1;

function countOncePerPassage(stems: Uint32Array, bounds: Uint32Array, counts: Uint32Array, lastPassage: Int32Array) {
  for (let passage = 0, token = 0; passage < bounds.length - 1; passage++) {
    for (const end = bounds[passage + 1]; token < end; token++) {
      const stem = stems[token];
      if (lastPassage[stem] === passage) stems[token] = REPEATED;
      else counts[stem + 1]++;
      lastPassage[stem] = passage;
    }
  }
}

function accumulate(counts: Uint32Array): number {
  let total = 0;
  for (let i = 0; i < counts.length; i++) counts[i] = total += counts[i];
  return total;
}

function post(stems: Uint32Array, bounds: Uint32Array, next: Uint32Array, postings: Uint32Array): void {
  for (let passage = 0, token = 0; passage < bounds.length - 1; passage++) {
    for (const end = bounds[passage + 1]; token < end; token++) {
      if (stems[token] !== REPEATED) postings[next[stems[token]]++] = passage;
    }
  }
}
