import { join } from 'node:path';
import { crossValidated, fit, scored } from './fit.mjs';
import { callOn, lectio, readList, within } from './lists.mjs';

export async function sceneSearches(data) {
  const call = callOn(join(data, 'novels'));
  const corpus = await call.corpus();
  const languages = await lectio.languagePair(call, 'en', 'en');
  const searches = [];
  for (const [fold, scene] of readList(data, 'scenes').entries()) {
    const target = lectio.resolveSelection(corpus, { text: scene.description });
    const query = lectio.sceneQuery(languages, target);
    const novel = corpus.document(scene.file);
    const [start, end] = [scene.first_line - 1, Number(scene.last_line)].map((line) =>
      novel.offsetAt({ line, character: 0 }),
    );
    const tokens = novel.tokensOfSpan({ start, end });
    const finds = (hit) =>
      hit.source.document === novel && hit.tokens.start < tokens.end && hit.tokens.end > tokens.start;
    for (const [name, documents] of Object.entries({ own: [novel], all: corpus.documents })) {
      const hits = await lectio.rankScenes(query, documents.map(lectio.wholeOf), lectio.SCENE_CANDIDATES, call.job);
      searches.push({ name, query, target, scene, hits, answers: [finds], weight: 1, fold });
    }
  }
  return searches;
}

/** Prints what cross-validated weights find, also with `encode` if it is given, and returns those fitted on everything. */
export async function measureScenes(data, encode) {
  const searches = await sceneSearches(data);
  const weightsFor = crossValidated(searches);
  for (const isReranked of encode ? [false, true] : [false]) {
    const ranks = { own: [], all: [] };
    for (const search of searches) {
      const [finds] = search.answers;
      let hits = lectio.distinctScenes(scored(search.hits, weightsFor(search)), lectio.RERANKED);
      if (isReranked && hits.some(finds))
        [hits] = await lectio.rerankScenes(search.query, search.target, [hits], encode);
      ranks[search.name].push(hits.findIndex(finds) + 1 || Infinity);
    }
    const [own, all] = [[3, 10].map((top) => within(ranks.own, top)), [10, 50].map((top) => within(ranks.all, top))];
    console.log(
      `scenes${isReranked ? ', with the encoder' : ''}: top 3 and 10 in its own novel ${own.join(', ')}; top 10 and 50 in all ${all.join(', ')}`,
    );
  }
  return fit(searches);
}
