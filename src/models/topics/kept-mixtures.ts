import type { Call } from '../../context/call';
import { concatenate, sum } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import { keptBodies } from './kept-bodies';
import type { Mixtures, TopicReader } from './reader';

/** Reading fewer words than this again is quicker than saving all that has been read. */
const WORDS_WORTH_SAVING = 100_000;

/** Mixtures end to end, since a few long arrays are saved and read far faster than many short ones. */
interface Packed extends Mixtures {
  model: string;
  keys: string[];
  chunkCounts: number[];
}

function packed(model: string, byText: Map<string, Mixtures>): Packed {
  const all = [...byText.values()];
  const parts = (name: keyof Mixtures) => all.map((mixtures) => mixtures[name]);
  return {
    model,
    keys: [...byText.keys()],
    chunkCounts: all.map(({ counted }) => counted.length),
    bounds: concatenate(Uint32Array, parts('bounds')),
    shares: concatenate(Float32Array, parts('shares')),
    counted: concatenate(Uint32Array, parts('counted')),
  };
}

function unpacked({ keys, chunkCounts, bounds, shares, counted }: Packed): Map<string, Mixtures> {
  const topicCount = shares.length / counted.length;
  let end = 0;
  return new Map(
    keys.map((key, text) => {
      const first = end;
      end += chunkCounts[text];
      const own = {
        bounds: bounds.subarray(first + text, end + text + 1),
        shares: shares.subarray(first * topicCount, end * topicCount),
        counted: counted.subarray(first, end),
      };
      return [key, own];
    }),
  );
}

/** What each saved table holds, with what has been read since. */
const inUse = new WeakMap<Packed, Map<string, Mixtures>>();

/** Mixtures are kept by text, so an edit costs only its own document. */
export async function keptMixtures(
  call: Call,
  model: { name: string; id: string; language: string },
  reader: TopicReader,
  documents: IndexedDocument[],
): Promise<Mixtures[]> {
  const [{ models }, name] = [call.workspace, `mixtures of ${model.name}`];
  const kept = await models.load<Packed>(name);
  const isKept = kept?.model === model.id;
  const byText = isKept ? (inUse.get(kept) ?? unpacked(kept)) : new Map<string, Mixtures>();
  if (isKept) inUse.set(kept, byText);
  const bodyOf = await keptBodies(call, model.language, call.job);
  // What is boilerplate depends on the other texts.
  const keyOf = (document: IndexedDocument) => {
    const { start, end } = bodyOf(document);
    return `${document.stored.digest} ${start} ${end}`;
  };
  const results = documents.map((document) => byText.get(keyOf(document)));
  const unread = documents.filter((_, index) => !results[index]);
  if (!unread.length) return results as Mixtures[];
  const read = await reader.read(unread, bodyOf, call.job);
  const current = new Set((await call.corpus()).documents.map(({ stored }) => stored.digest));
  unread.forEach((document, index) => byText.set(keyOf(document), read[index]));
  for (const key of byText.keys()) if (!current.has(key.split(' ')[0])) byText.delete(key);
  if (!isKept || sum(unread.map(({ info }) => info.words)) >= WORDS_WORTH_SAVING) {
    await models.save(name, packed(model.id, byText));
  }
  let next = 0;
  return results.map((result) => result ?? read[next++]);
}
