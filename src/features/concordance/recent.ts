import { LRUCache } from 'lru-cache';
import type { Call } from '../../context/call';
import type { Corpus } from '../../store/corpus';

const MOST_KEPT = 6;

/** By state of the corpus, since hits point at its documents. Apart from the reports' memory, which they would flush. */
const caches = new WeakMap<Corpus, LRUCache<string, object>>();

/** Keeps the last few searches and orders of lines, so that turning a page costs only that page. */
export async function recent<Value extends object>(call: Call, inputs: unknown[], make: () => Promise<Value>) {
  const corpus = await call.corpus();
  const cache = caches.get(corpus) ?? caches.set(corpus, new LRUCache({ max: MOST_KEPT })).get(corpus)!;
  const key = JSON.stringify([call.settings.get('lectio.subcorpus'), inputs]);
  const value = (cache.get(key) as Value | undefined) ?? (await make());
  cache.set(key, value);
  return value;
}
