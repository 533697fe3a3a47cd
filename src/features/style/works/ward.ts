/** Leaves are numbered from 0, and the cluster made by merge `i` is numbered `leaves + i`. */
export interface Merge {
  left: number;
  right: number;
  height: number;
}

/**
 * Ward's clustering of the distances as they stand (R's `ward.D`), by chains of nearest neighbours in quadratic
 * time. `distances` is square, and is overwritten. A cluster comes after its parts.
 */
export function wardMerges(distances: Float64Array[]): Merge[] {
  const count = distances.length;
  const sizes = new Uint32Array(count).fill(1);
  const clusterAt = Array.from(sizes.keys());
  const merges: Merge[] = [];
  const chain: number[] = [];
  while (merges.length < count - 1) {
    if (!chain.length) chain.push(sizes.findIndex(Boolean));
    const [a, previous] = [chain[chain.length - 1], chain.at(-2)];
    const row = distances[a];
    let b = previous ?? -1;
    for (let other = 0; other < count; other++)
      if (sizes[other] && other !== a && (b < 0 || row[other] < row[b])) b = other;
    if (b !== previous) {
      chain.push(b);
      continue;
    }
    chain.length -= 2;
    const height = row[b];
    for (let other = 0; other < count; other++) {
      const size = sizes[other];
      if (!size || other === a || other === b) continue;
      const merged = (sizes[a] + size) * row[other] + (sizes[b] + size) * distances[b][other] - size * height;
      distances[b][other] = distances[other][b] = merged / (sizes[a] + sizes[b] + size);
    }
    merges.push({ left: clusterAt[b], right: clusterAt[a], height });
    clusterAt[b] = count + merges.length - 1;
    sizes[b] += sizes[a];
    sizes[a] = 0;
  }
  return merges;
}
