import { LRUCache } from 'lru-cache';
import type { SourceDocument } from '../../corpus/model';
import type { Corpus } from '../../store/corpus';
import type { IndexedDocument } from '../../store/document';

/** In characters, for saved texts and for unsaved ones apart, since typing makes many of those. */
const MOST_KEPT = 2 ** 25;

const versionCache = () =>
  new LRUCache<string, SourceDocument>({ maxSize: MOST_KEPT, sizeCalculation: ({ text }) => text.length + 1 });

/** By digest: texts that are not in the index, but in which a result on the screen may count its places. */
const [replaced, drafts] = [versionCache(), versionCache()];

function sourceOf(document: IndexedDocument): SourceDocument {
  const { info, stored, section } = document;
  const bounds = section.container.cached(Uint32Array, stored.markup);
  return {
    key: info.key,
    view: info.view,
    text: document.text(),
    body: stored.body,
    markup: Array.from({ length: bounds.length / 2 }, (_, i) => ({ start: bounds[2 * i], end: bounds[2 * i + 1] })),
    loci: Array.from(document.locusOffsets(), (offset, i) => ({ offset, label: document.locusLabel(i) })),
    metadata: { language: info.language },
  };
}

export const keepDraft = (draft: IndexedDocument): void => void drafts.set(draft.stored.digest, sourceOf(draft));

/** Keeps the texts that an update has changed, moved or removed. Call it at once, while their shards can be read. */
export function keepReplaced(before: Corpus, after: Corpus): void {
  let room = MOST_KEPT;
  for (const document of before.documents) {
    const { info, stored, section } = document;
    const now = after.document(info.id);
    if (now?.stored.digest === stored.digest && now.info.file === info.file) continue;
    if (stored.text.length > room || !section.container.isSound) continue;
    room -= stored.text.length;
    try {
      replaced.set(stored.digest, sourceOf(document));
    } catch {
      // Another process has removed its shard. Places in it will be reported as lost.
    }
  }
}

export const keptVersion = (digest: string): SourceDocument | undefined => replaced.get(digest) ?? drafts.get(digest);
