import type { Call } from '../../context/call';
import { publishedHits } from './published/hits';
import { termStatistics } from './query/load-statistics';
import { CANDIDATES, Ranker } from './ranking';
import type { Hit } from './rerank/hits';
import { strideOf } from './retrieve/candidates';
import { resolveSearch, type Search } from './search';
import type { Shade } from './types';

const MOST_SHADED = 120;

/** The strongest passages of one document, each by its own score, as in the paper's Figure 2. */
export async function shadeSource(
  call: Call,
  { id, selection, method = 'fused', dimensions }: Omit<Search, 'scope'> & { id: string },
): Promise<Shade[]> {
  const { target, sources } = await resolveSearch(call, selection, { kind: 'chosen', documents: [{ id }] });
  const { language } = target.document.info;
  const shaded = sources.filter(({ document: { info } }) => info.id === id && info.language === language);
  if (!shaded.length) return [];
  if (method === 'lsi' || method === 'bow')
    return shadesOf((await publishedHits(call, target, [shaded], method, MOST_SHADED + 1, dimensions))[0]);
  const { statistics } = await termStatistics(call, language, false);
  const ranker = new Ranker(statistics, [shaded], method);
  const [pieces] = await ranker.run([ranker.plansFor(target, CANDIDATES).whole], target, CANDIDATES, call.job);
  return shadesOf(pieces.flatMap(([hits]) => hits).sort((a, b) => b.score - a.score));
}

function shadesOf(bestFirst: Hit[]): Shade[] {
  const seen = new Set<number>();
  const hits = bestFirst.filter(({ window }) => !seen.has(window.centre) && seen.add(window.centre));
  if (!hits.length) return [];
  const [{ window: best }] = hits;
  const count = Math.ceil(Math.min(MOST_SHADED, best.document.stored.passageCount / 4) / strideOf(best));
  const floor = hits[count]?.score ?? Math.min(0, hits.at(-1)!.score);
  return hits
    .slice(0, count)
    .filter(({ score }) => score > floor)
    .map(({ window, score }) => {
      const { document, centre } = window;
      const span = document.spanOfTokens(document.tokensOfPassages(centre, centre + strideOf(window)));
      return {
        range: document.rangeOf(span),
        strength: (score - floor) / (hits[0].score - floor),
      };
    });
}
