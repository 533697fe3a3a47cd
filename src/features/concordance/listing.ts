import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { yearOf } from '../../corpus/dates';
import { withoutAccents } from '../../language/profiles/word-lists';
import { compareText } from '../../language/span';
import { seededRandom } from '../../numeric/random';
import type { Lexicon } from '../../store/lexicon';
import type { Work } from '../../store/works';
import { besideTest, type Beside } from './collocates';
import { clusterTest, type ClusterPlace } from './clusters';
import { groupTest, type Group } from './group';
import { filterHits, hitCount, wordsOf, type DocumentHits } from './hits';
import { isFirstOfCopies } from './lines';
import { recent } from './recent';
import type { Search } from './search';

export const SORT_KEYS = ['date', 'work', 'form', 'left1', 'left2', 'left3', 'right1', 'right2', 'right3'] as const;
export type SortKey = (typeof SORT_KEYS)[number];

/** Which lines to list, and in what order. The counts are always of all the hits. */
export interface Listing {
  within?: Group;
  spelling?: string;
  beside?: Beside;
  inCluster?: ClusterPlace;
  /** So many lines, drawn at random by the seed. */
  sample?: number;
  /** By default, date. A last key that is a neighbouring word is followed by those beyond it, and any tie by date. */
  sort?: SortKey[];
}

/** Line `i` is hit `hit[order[i]]` of `documents[document[order[i]]]`. */
export interface ListedHits {
  documents: DocumentHits[];
  document: Uint32Array;
  hit: Uint32Array;
  order: Uint32Array;
}

const byName = (a: Work, b: Work) =>
  compareText(a.authors.join(), b.authors.join()) || compareText(a.title, b.title) || compareText(a.id, b.id);

export const chronologically = (a: Work, b: Work): number =>
  (yearOf(a) ?? Infinity) - (yearOf(b) ?? Infinity) || byName(a, b);

export async function listHits(call: Call, found: Search, listing: Listing) {
  const { within, spelling, beside, inCluster, sample, sort = [] } = listing;
  if (sort.some((key) => !SORT_KEYS.includes(key))) throw new UserError(`Lines sort by ${SORT_KEYS.join(', ')}.`);
  const inputs = ['lines', found.query, within, spelling, beside, inCluster, sample, sort, call.seed];
  return recent(call, inputs, async (): Promise<ListedHits> => {
    const isWithin = groupTest(within ?? {}, (await call.corpus()).works);
    let documents = found.hits
      .filter(({ work }) => isWithin(work))
      .flatMap((hits) => (hits.document.info.ordered ? hits : filterHits([hits], isFirstOfCopies)))
      .sort((a, b) => chronologically(a.work, b.work));
    if (spelling !== undefined) {
      const id = found.spellings.findIndex((each) => each.spelling === spelling);
      documents = filterHits(
        documents,
        ({ spellings }) =>
          (hit) =>
            spellings[hit] === id,
      );
    }
    if (beside) documents = filterHits(documents, besideTest(beside, found));
    if (inCluster) documents = filterHits(documents, clusterTest(inCluster, found.lexicon));
    if (sample !== undefined) documents = sampled(documents, sample, call.seed);

    const count = hitCount(documents);
    const [document, hit, order] = [0, 1, 2].map(() => new Uint32Array(count));
    let line = 0;
    documents.forEach(({ starts }, index) => {
      for (let own = 0; own < starts.length; own++, line++) {
        document[line] = index;
        hit[line] = own;
        order[line] = line;
      }
    });
    const listed: ListedHits = { documents, document, hit, order };
    // Radix sort: stable passes, from the last key to the first.
    for (const key of withFurtherWords(sort).reverse()) {
      await call.job.yieldOrCancel();
      listed.order = countingSort(listed.order, ranksBy(key, listed, found));
    }
    return listed;
  });
}

/** Selection sampling (Knuth's Algorithm S), which keeps the order. */
function sampled(documents: DocumentHits[], size: number, seed: number): DocumentHits[] {
  const random = seededRandom(seed);
  let [left, wanted] = [hitCount(documents), size];
  return filterHits(documents, () => () => random() * left-- < wanted && wanted--);
}

function withFurtherWords(sort: SortKey[]): SortKey[] {
  const last = sort.at(-1);
  const side = last && /^(left|right)/.exec(last)?.[0];
  return [...new Set([...sort, ...SORT_KEYS.filter((key) => side && key.startsWith(side) && key > last)])];
}

function countingSort(order: Uint32Array, { ranks, range }: Ranks): Uint32Array {
  const next = new Uint32Array(range + 1);
  for (let line = 0; line < ranks.length; line++) next[ranks[line] + 1]++;
  for (let rank = 1; rank < next.length; rank++) next[rank] += next[rank - 1];
  const sorted = new Uint32Array(order.length);
  for (let at = 0; at < order.length; at++) sorted[next[ranks[order[at]]]++] = order[at];
  return sorted;
}

/** Of each line in order of date, below `range`. */
interface Ranks {
  ranks: Uint32Array;
  range: number;
}

function ranksBy(key: SortKey, { documents, document }: ListedHits, { lexicon }: Search): Ranks {
  if (key === 'date' || key === 'work') {
    const works = [...new Set(documents.map(({ work }) => work))];
    const years = new Map([...new Set(works.map((work) => yearOf(work)))].map((year, rank) => [year, rank]));
    const names = new Map(works.sort(byName).map((work, rank) => [work, rank]));
    const own = documents.map(({ work }) => (key === 'date' ? years.get(yearOf(work))! : names.get(work)!));
    return { ranks: document.map((index) => own[index]), range: works.length };
  }
  const ids = new Uint32Array(document.length);
  if (key === 'form') return alphabetical(ids, formsOfHits(documents, ids, lexicon));
  const distance = Number(key.at(-1));
  const isLeft = key.startsWith('left');
  let line = 0;
  for (const { document, starts, lengths } of documents) {
    const forms = document.info.ordered ? document.forms() : new Uint32Array(0);
    for (let hit = 0; hit < starts.length; hit++, line++) {
      const token = isLeft ? starts[hit] - distance : starts[hit] + lengths[hit] - 1 + distance;
      if (token >= 0 && token < forms.length) ids[line] = forms[token] + 1;
    }
  }
  return alphabetical(ids, ['', ...lexicon.forms.wordsFrom(0)]);
}

/** Fills `ids` with each hit's index in the list of forms that it returns. */
function formsOfHits(documents: DocumentHits[], ids: Uint32Array, lexicon: Lexicon): string[] {
  const words: string[] = [];
  const known = new Map<number, number>();
  let line = 0;
  for (const { document, starts, lengths, spellings } of documents) {
    for (let hit = 0; hit < starts.length; hit++) {
      if (!known.has(spellings[hit])) {
        const forms = document.forms().subarray(starts[hit], starts[hit] + lengths[hit]);
        known.set(spellings[hit], words.push(wordsOf(lexicon, forms)) - 1);
      }
      ids[line++] = known.get(spellings[hit])!;
    }
  }
  return words;
}

/** Turns indices into `words` into ranks, in place. Accents only break ties, and equal words share a rank. */
function alphabetical(ids: Uint32Array, words: string[]): Ranks {
  const rankOf = new Uint32Array(words.length);
  for (let line = 0; line < ids.length; line++) rankOf[ids[line]] = 1;
  const used = [];
  for (let id = 0; id < words.length; id++) {
    if (rankOf[id])
      used.push({ id, key: /[^ -~]/.test(words[id]) ? `${withoutAccents(words[id])}\0${words[id]}` : words[id] });
  }
  used.sort((a, b) => compareText(a.key, b.key));
  for (const [rank, { id, key }] of used.entries())
    rankOf[id] = key === used[rank - 1]?.key ? rankOf[used[rank - 1].id] : rank;
  for (let line = 0; line < ids.length; line++) ids[line] = rankOf[ids[line]];
  return { ranks: ids, range: used.length };
}
