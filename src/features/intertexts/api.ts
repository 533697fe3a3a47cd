import { UserError } from '../../base/user-error';
import { languageShares, type Call } from '../../context/call';
import { isSameName } from '../../language/span';
import type { Corpus } from '../../store/corpus';
import { Excerpt } from '../../store/excerpt';
import { compareWorks } from './compare';
import { ofCosine, RUN_LENGTH, significanceOfScores } from './explain/significance';
import { termStatistics } from './query/load-statistics';
import { DEFAULT_TOP, rank, type Search } from './rank';
import { distinct } from './rerank/hits';
import { booksOf } from './scope';
import { intertextOf, MOST_SHADED, shadesOf } from './search';
import type { Comparison, Method, SearchResult, Shade } from './types';
import { warmUp } from './warm-up';

export { booksOf } from './scope';
export type { Evidence, Intertext, Link, Method, Parallel, Scope, SearchOptions, SearchResult, Shade } from './types';

function documentsNamed(corpus: Corpus, name: string) {
  const named = [['work'] as const, ['id', 'file'] as const]
    .map((fields) => corpus.documents.filter(({ info }) => fields.some((field) => isSameName(info[field], name))))
    .find((documents) => documents.length);
  if (!named) throw new UserError(`${name} is not a text of this corpus.`);
  const worded = named.filter(({ info }) => info.words);
  if (!worded.length) throw new UserError(`${name} has no words.`);
  return worded;
}

export const intertextsMethods = {
  async findIntertexts(call: Call, search: Search): Promise<SearchResult> {
    const { top = DEFAULT_TOP } = search;
    const { target, hits, notes, complete, wordsSearched } = await rank(call, search);
    const isPublished = search.method === 'lsi' || search.method === 'bow';
    const best = isPublished ? hits : distinct(hits, Math.max(top, RUN_LENGTH));
    const scores = best.map(({ score }) => score);
    const significances = isPublished ? scores.map(ofCosine) : significanceOfScores(scores);
    const excerpt = new Excerpt(target.document, target.tokens);
    const results = best
      .slice(0, top)
      .map((hit, rank) => intertextOf(hit, excerpt, significances[rank], wordsSearched))
      .filter(({ evidence }) => search.method !== 'words' || evidence.links.length);
    if (wordsSearched && !results.length)
      notes.unshift('No passage shares a word or a theme with the selection. Select more, or look in other works.');
    else if (results.length && results.every(({ evidence }) => evidence.strength === 'weak')) {
      notes.unshift(
        'No parallel stands out from the rest. These passages are the nearest, but many others come close.',
      );
    }
    return { target: excerpt.passage, results, notes, complete };
  },

  async shadeSource(call: Call, { id, ...search }: Omit<Search, 'scope'> & { id: string }): Promise<Shade[]> {
    const { hits } = await rank(call, {
      ...search,
      top: MOST_SHADED + 1,
      scope: { kind: 'chosen', documents: [{ id }] },
    });
    return shadesOf(hits.filter(({ window }) => window.document.info.id === id));
  },

  /** Learns what searches will need, for each language. */
  async prepareSearch(call: Call, _: object): Promise<void> {
    const corpus = await call.corpus();
    for (const { language } of languageShares(corpus.works.filter(({ words }) => words))) {
      const { statistics } = await termStatistics(call, language, true);
      await warmUp(
        statistics,
        corpus.documents.filter(({ info }) => info.language === language && info.words),
        call.job,
      );
    }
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
    const { statistics } = await termStatistics(call, targets[0].info.language, true);
    return compareWorks(statistics, targets, sources, method, top, call.job);
  },
};
