import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { compareText } from '../../language/span';
import { topIndices } from '../../numeric/arrays';
import { PairTable } from '../../numeric/pair-table';
import type { Lexicon } from '../../store/lexicon';
import { wordsOf, type DocumentHits } from './hits';
import { beginsSentence } from './query/match';
import { search, searchSettings, type Query } from './search';
import { speller } from '../../store/head-forms';

/** A phrase, as forms, with so many of its words before the hit and after it. */
export interface ClusterPlace {
  phrase: string;
  before: number;
  after: number;
}

const MOST_ADDED = 5;
const USUAL_TOP = 100;

function isOneSentence(flags: Uint8Array, first: number, end: number): boolean {
  if (first < 0 || end > flags.length) return false;
  for (let token = first + 1; token < end; token++) if (beginsSentence(flags[token])) return false;
  return true;
}

export function clusterTest({ phrase, before, after }: ClusterPlace, lexicon: Lexicon) {
  const wanted = phrase.split(' ').map((word) => lexicon.forms.find(word));
  return ({ document, starts, lengths }: DocumentHits) => {
    const [forms, flags] = [document.forms(), document.flags()];
    return (hit: number) =>
      document.info.ordered &&
      before + lengths[hit] + after === wanted.length &&
      wanted.every((form, at) => forms[starts[hit] - before + at] === form) &&
      isOneSentence(flags, starts[hit] - before, starts[hit] + lengths[hit] + after);
  };
}

/** The recurring phrases made of a hit and `added` more words, within one sentence; the commonest first. */
export async function clusters(call: Call, options: Query & { added?: number; top?: number }) {
  const { added = 2, top = USUAL_TOP } = options;
  if (!Number.isInteger(added) || added < 1 || added > MOST_ADDED)
    throw new UserError(`A phrase may add from 1 to ${MOST_ADDED} words to the query.`);
  const found = await search(call, options);
  const ordered = found.hits.filter(({ document }) => document.info.ordered);
  // A trie: each node is its parent and one more form. Its roots, below 0, tell the places of the hit apart.
  const nodes = new PairTable();
  const [counts, works, lastWork, firstDocument, firstHit, befores]: number[][] = [[], [], [], [], [], []];
  const phrases = new PairTable();
  let work = -1;
  for (const [index, { document, starts, lengths }] of ordered.entries()) {
    if (ordered[index].work !== ordered[index - 1]?.work) work++;
    const [forms, flags] = [document.forms(), document.flags()];
    for (let hit = 0; hit < starts.length; hit++) {
      for (let before = 0; before <= added; before++) {
        const first = starts[hit] - before;
        const last = first + lengths[hit] + added - 1;
        if (!isOneSentence(flags, first, last + 1)) continue;
        let node = -1 - before;
        for (let token = first; token < last; token++) node = nodes.intern(node, forms[token]);
        const id = phrases.intern(node, forms[last]);
        if (id === counts.length) {
          [counts[id], works[id], lastWork[id]] = [0, 0, -1];
          [firstDocument[id], firstHit[id], befores[id]] = [index, hit, before];
        }
        counts[id]++;
        if (lastWork[id] !== work) works[id]++;
        lastWork[id] = work;
      }
    }
    await call.job.yieldOrCancel();
  }

  const rows = topIndices(counts, top, 1).map((id) => {
    const { document, starts, lengths } = ordered[firstDocument[id]];
    const first = starts[firstHit[id]] - befores[id];
    return { id, forms: [...document.forms().subarray(first, first + lengths[firstHit[id]] + added)] };
  });
  const spell = speller(
    found.lexicon,
    found.works,
    rows.map(({ forms }) => forms),
  );
  return {
    ...found.query,
    added,
    clusters: rows
      .map(({ id, forms }) => {
        const [before, after] = [befores[id], added - befores[id]];
        const end = forms.length - after;
        return {
          phrase: wordsOf(found.lexicon, forms),
          before,
          after,
          /** As written: the words before the hit, the hit, and those after it. */
          pieces: [forms.slice(0, before), forms.slice(before, end), forms.slice(end)].map(spell),
          occurrences: counts[id],
          works: works[id],
        };
      })
      .sort((a, b) => b.occurrences - a.occurrences || compareText(a.phrase, b.phrase)),
    notes: found.notes,
    provenance: await call.provenance({ ...(await searchSettings(call, found)), 'words added': added }),
  };
}
