import { UserError } from '../../../base/user-error';
import { USUAL_ENCODER } from '../../../models/encoder/download';
import { encodeTexts, localEncoder } from '../../../models/encoder/local';
import { judged, type Unjudged } from '../across/findings';
import { languagePair } from '../across/languages';
import { RUN_LENGTH } from '../explain/significance';
import type { Findings, Searcher } from '../searcher';
import { explainScene } from './explain';
import { sceneQuery } from './query';
import { distinctScenes, rankScenes, SCENE_CANDIDATES, type SceneHit } from './ranking';
import { rerankScenes } from './rerank';

const NO_TERMS =
  'None of these words says what happens: names and speech tags do not count. Describe the scene in plain words.';
const NO_ORDER = 'Texts that are word counts only were not searched: scenes need word order.';
const NO_ENCODER = `The sentence encoder is not on this computer. Fetch it from the Intertexts panel, or by running precocity with --encoder ${USUAL_ENCODER}.`;

/** Finds scenes in one language, the selection's or another, by the vectors of all its texts. */
export const searchScenes: Searcher = async (
  call,
  { target, groups, count, candidates = SCENE_CANDIDATES, ...request },
) => {
  const [from, to] = [target, groups.flat()[0]].map(({ document }) => document.info.language);
  const languages = await languagePair(call, from, to);
  const query = sceneQuery(languages, target);
  const each = Math.max(6 * count, candidates / Math.sqrt(groups.filter((sources) => sources.length).length));
  let hits: SceneHit[][] = [];
  for (const sources of groups) {
    const ordered = sources.filter(({ document }) => document.info.ordered);
    hits.push(distinctScenes(await rankScenes(query, ordered, each, call.job), Math.max(count, RUN_LENGTH), target));
  }

  let deeper: Findings['deeper'];
  if (from === 'en' && to === 'en' && hits.flat().length > 1) {
    const encoder = localEncoder(call);
    if (request.deeper && !encoder) throw new UserError(NO_ENCODER);
    deeper = !encoder ? 'downloadable' : request.deeper === false ? 'available' : 'done';
    if (encoder && deeper === 'done')
      hits = await rerankScenes(query, target, hits, (texts) =>
        encodeTexts(call, encoder, texts, 'Reading the best scenes closely'),
      );
  }

  const found = hits.map((list) =>
    list.map((hit): Unjudged => ({
      document: hit.source.document,
      score: hit.score,
      explain: (excerpt, significance) => explainScene(query, hit, significance, excerpt),
    })),
  );
  const notes = [
    ...(query.terms.length ? [] : [NO_TERMS]),
    ...(groups.flat().every(({ document }) => document.info.ordered) ? [] : [NO_ORDER]),
  ];
  return { ...judged(languages, target, found, count), notes, deeper };
};
