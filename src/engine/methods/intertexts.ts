import { LRUCache } from 'lru-cache';
import { UserError } from '../../corpus/user-error';
import { compareWorks } from '../../intertexts/compare';
import { Excerpt } from '../../intertexts/excerpt';
import { distinct, type Hit } from '../../intertexts/ranking/hits';
import { chanceCount, RUN_LENGTH } from '../../intertexts/ranking/surprise';
import type { WordSpace } from '../../intertexts/ranking/word-space';
import { booksOf, sourcesIn } from '../../intertexts/scope';
import { CANDIDATES, intertextOf, rankPassages, shadesOf, type Rankings } from '../../intertexts/search';
import type { Comparison, Method, SearchOptions, SearchResult, Shade } from '../../intertexts/types';
import type { Corpus } from '../../store/corpus';
import { digest } from '../../store/digest';
import { languageShares, type Call } from '../call';
import { resolveSelection, type Selection } from '../selection';
import { wordSpace } from '../word-space';

interface Search extends SearchOptions {
  selection: Selection;
  /** For word vectors that are still being learnt. */
  wait?: boolean;
  /** How many passages get a close look. */
  candidates?: number;
}

const DEFAULT_TOP = 50;
const recentSearches = new WeakMap<WordSpace, LRUCache<string, Rankings>>();

async function rank(
  call: Call,
  {
    selection,
    scope = { kind: 'others' },
    method = 'fused',
    top = DEFAULT_TOP,
    wait = false,
    candidates = Math.max(CANDIDATES, 8 * top),
  }: Search,
) {
  const target = resolveSelection(await call.corpus(), selection);
  const { document, saved } = target;
  // Unsaved edits stand in for the saved text, so that the selection cannot find its former self.
  const documents = (await call.subcorpus())
    .flatMap((work) => work.documents)
    .map((each) => (each === saved ? document : each));
  if (scope.kind === 'same' && !documents.includes(document)) documents.push(document);
  const { sources, notes } = sourcesIn(scope, documents, document);
  if (method === 'lsi' || method === 'bow') throw new UserError('Not available.');

  const { space, lack } = await wordSpace(call, document.info.language, wait);
  if (!recentSearches.has(space)) recentSearches.set(space, new LRUCache({ max: 8 }));
  const recent = recentSearches.get(space)!;
  const key = digest(JSON.stringify([selection, scope, candidates, call.settings.get('lectio.subcorpus')]));
  const rankings = recent.get(key) ?? (await rankPassages(space, target, sources, candidates, call.job));
  recent.set(key, rankings);
  const hits: Hit[] = rankings[method];
  return { target, hits, notes: lack ? [...notes, lack] : notes, complete: !lack, searched: sources.length > 0 };
}

function documentsNamed(corpus: Corpus, name: string) {
  const named = [['work'] as const, ['id', 'file'] as const]
    .map((fields) => corpus.documents.filter(({ info }) => fields.some((field) => info[field] === name)))
    .find((documents) => documents.length);
  if (!named) throw new UserError(`${name} is not a text of this corpus.`);
  return named;
}

export const intertextsMethods = {
  async findIntertexts(call: Call, search: Search): Promise<SearchResult> {
    const { top = DEFAULT_TOP } = search;
    const { target, hits, notes, complete, searched } = await rank(call, search);
    const best = distinct(hits, Math.max(top, RUN_LENGTH));
    const expected = chanceCount(best.map(({ score }) => score));
    const excerpt = new Excerpt(target.document, target.tokens);
    const results = best.slice(0, top).map((hit) => intertextOf(hit, excerpt, expected?.(hit.score)));
    if (searched && !results.length) notes.unshift('No passage shares a word or a theme with the selection.');
    else if (expected && results.every(({ evidence }) => evidence.strength === 'weak')) {
      notes.unshift('No parallel stands out: these passages are the nearest, but chance often gives scores as high.');
    }
    return { target: excerpt.passage, results, notes, complete };
  },

  async shadeSource(call: Call, { id, ...search }: Omit<Search, 'scope'> & { id: string }): Promise<Shade[]> {
    const { hits } = await rank(call, { ...search, scope: { kind: 'chosen', documents: [{ id }] } });
    return shadesOf(hits.filter(({ stretch }) => stretch.document.info.id === id));
  },

  /** Learns what searches will need, for each language. */
  async prepareSearch(call: Call, _: object): Promise<void> {
    for (const { language } of languageShares((await call.corpus()).works)) await wordSpace(call, language, true);
  },

  async books(call: Call, { id }: { id: string }): Promise<string[]> {
    const document = (await call.corpus()).document(id);
    return document ? [...new Set(booksOf(document).map(({ book }) => book))] : [];
  },

  async compareWorks(
    call: Call,
    { target, source, top = 500, method = 'fused' }: { target: string; source: string; top?: number; method?: Method },
  ): Promise<Comparison> {
    if (method === 'lsi' || method === 'bow') throw new UserError('Two works are compared by fused, words or meaning.');
    const corpus = await call.corpus();
    const [targets, sources] = [documentsNamed(corpus, target), documentsNamed(corpus, source)];
    const { space } = await wordSpace(call, targets[0].info.language, true);
    return compareWorks(space, targets, sources, method, top, call.job);
  },
};
