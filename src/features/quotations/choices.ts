import { firstMatches } from '../../base/matching';
import type { Call } from '../../context/call';
import { compareText } from '../../language/span';
import type { Side } from './sides';

/** The folders and the authors that answer to what was typed, as sides of a trace. */
export async function sideChoices(call: Call, { typed, kind }: { typed: string; kind: 'folder' | 'author' }) {
  const sizes = new Map<string, { works: number; words: number }>();
  for (const { authors, words, documents } of (await call.corpus()).works) {
    const folders = documents.flatMap(({ info: { file } }) =>
      [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index)),
    );
    for (const name of words ? new Set(kind === 'author' ? authors : folders) : []) {
      const size = sizes.get(name) ?? { works: 0, words: 0 };
      sizes.set(name, { works: size.works + 1, words: size.words + words });
    }
  }
  const { items, count } = firstMatches([...sizes.keys()].sort(compareText), typed, (name) => name);
  const sideOf = (name: string): Side => (kind === 'author' ? { kind, name } : { kind, path: name });
  return { count, items: items.map((name) => ({ name, side: sideOf(name), ...sizes.get(name)! })) };
}
