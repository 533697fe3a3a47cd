import { judged, type Unjudged } from '../across/findings';
import { languagePair } from '../across/languages';
import { RUN_LENGTH } from '../explain/significance';
import type { Searcher } from '../searcher';
import { explainScene } from './explain';
import { sceneQuery } from './query';
import { distinctScenes, rankScenes, SCENE_CANDIDATES } from './ranking';

/** Finds scenes in one language, the selection's or another, by the vectors of all its texts. */
export const searchScenes: Searcher = async (call, { target, groups, count, candidates = SCENE_CANDIDATES }) => {
  const [first] = groups.flat();
  const languages = await languagePair(call, target.document.info.language, first.document.info.language);
  const query = sceneQuery(languages, target);
  const each = Math.max(6 * count, candidates / Math.sqrt(groups.filter((sources) => sources.length).length));
  const found: Unjudged[][] = [];
  for (const sources of groups) {
    const ordered = sources.filter(({ document }) => document.info.ordered);
    const hits = distinctScenes(await rankScenes(query, ordered, each, call.job), Math.max(count, RUN_LENGTH), target);
    found.push(
      hits.map((hit) => ({
        document: hit.source.document,
        score: hit.score,
        explain: (excerpt, significance) => explainScene(query, hit, significance, excerpt),
      })),
    );
  }
  const notes = [];
  if (!query.terms.length)
    notes.push(
      'None of these words says what happens: names and speech tags do not count. Describe the scene in plain words.',
    );
  if (groups.flat().some(({ document }) => !document.info.ordered))
    notes.push('Texts that are word counts only were not searched: scenes need word order.');
  return { ...judged(languages, target, found, count), notes };
};
