import { UserError } from '../../base/user-error';
import { languageShares, type Call } from '../../context/call';
import { resolveSelection, type Selection } from '../../context/selection';
import { isSameName } from '../../language/span';
import type { Corpus } from '../../store/corpus';
import { compareAcross } from './across/compare';
import { canSearchAcross } from './across/languages';
import { apparatus } from './apparatus';
import { compareWorks } from './compare';
import { debtsOf } from './debts/debts';
import { plainTermStatistics, termStatistics } from './query/load-statistics';
import { booksOf } from './scope';
import { findIntertexts } from './search';
import { shadeSource } from './shades';
import type { Comparison, Debt, Method } from './types';
import { warmUp } from './warm-up';

export { chronology, relationOf } from './chronology';
export { booksOf } from './scope';
export type * from './types';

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
  findIntertexts,
  apparatus,
  shadeSource,

  /** Learns what searches will need: for each language, or only what a search for the `selection` still lacks. */
  async prepareSearch(call: Call, { selection }: { selection?: Selection }): Promise<void> {
    const corpus = await call.corpus();
    if (selection) {
      const { info } = resolveSelection(corpus, selection).document;
      await Promise.all([termStatistics(call, info.language, true), debtsOf(call, info)]);
      return;
    }
    for (const { language } of languageShares(corpus.works.filter(({ words }) => words)))
      await warmUp(call, (await termStatistics(call, language, true)).statistics);
  },

  async drawsOn(call: Call, { selection }: { selection: Selection }): Promise<Debt[]> {
    return debtsOf(call, resolveSelection(await call.corpus(), selection).document.info);
  },

  async books(call: Call, { id }: { id: string }): Promise<string[]> {
    const document = (await call.corpus()).document(id);
    return document ? [...new Set(booksOf(document).map(({ book }) => book))] : [];
  },

  async compareWorks(
    call: Call,
    {
      target,
      source,
      top = 500,
      method = 'fused',
    }: { target: string | string[]; source: string | string[]; top?: number; method?: Method },
  ): Promise<Comparison> {
    if (method === 'lsi' || method === 'bow') throw new UserError('Two works are compared by fused, words or meaning.');
    const corpus = await call.corpus();
    const [targets, sources] = [target, source].map((names) => [
      ...new Set([names].flat().flatMap((name) => documentsNamed(corpus, name))),
    ]);
    const [from, to] = [targets, sources].map((documents) => [...new Set(documents.map(({ info }) => info.language))]);
    if (from.length + to.length === 2 && from[0] !== to[0] && canSearchAcross(from[0], to[0]))
      return compareAcross(call, targets, sources, top);
    const { statistics } = await termStatistics(call, targets[0].info.language, true);
    const plain = await plainTermStatistics(call, from[0]);
    return compareWorks({ statistics, plain }, targets, sources, method, top, call.job);
  },
};
