import { resolve } from 'node:path';
import type { Weights } from './model/weights';
import { openVolume, propose } from './volume';

/** The stories proposed for a file, as the command line gives them. */
export async function storiesIn(file: string, weights: Weights) {
  const volume = await openVolume({ file, absolutePath: resolve(file), size: 0, modified: 0, instructions: {} });
  const { parts, chapters } = propose(volume, weights);
  const stories = parts
    .filter(({ setAside }) => !setAside)
    .map(({ start, end, title, confidence }) => ({
      startSeq: volume.scan ? start : null,
      endSeq: volume.scan ? end : null,
      startLine: volume.scan ? null : start,
      endLine: volume.scan ? null : end,
      title: title || null,
      confidence: Number(confidence.toFixed(3)),
    }));
  return { stories, hasChapters: chapters.length > 0 };
}
