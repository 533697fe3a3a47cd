import type { Lexicon } from '../../store/lexicon';

/** As they are kept in the index. */
export interface TrainedVectors {
  /** The commonest first. Stop words and rare words have no vector. */
  stems: string[];
  dimensions: number;
  /** A unit vector for each of `stems`, row by row. */
  vectors: Float32Array;
}

export interface WordVectors extends TrainedVectors {
  /** The row of each stem id, or -1; the stem of a draft may lie past its end. */
  rowOfStem: Int32Array;
  /** The stem id of each row. */
  stemOfRow: Int32Array;
}

export function bindVectors(trained: TrainedVectors, lexicon: Lexicon): WordVectors {
  const stemOfRow = Int32Array.from(trained.stems, (stem) => lexicon.stems.add(stem));
  const rowOfStem = new Int32Array(lexicon.stems.size).fill(-1);
  stemOfRow.forEach((stem, row) => (rowOfStem[stem] = row));
  return { ...trained, rowOfStem, stemOfRow };
}
