import { join } from 'node:path';
import { crossValidated, fit, scored } from './fit.mjs';
import { callOn, lectio, readList, within } from './lists.mjs';

export async function sceneSearches(data) {
  const call = callOn(join(data, 'novels'));
  const corpus = await call.corpus();
  const languages = await lectio.languagePair(call, 'en', 'en');
  const searches = [];
  for (const [fold, scene] of readList(data, 'scenes').entries()) {
    const query = lectio.sceneQuery(languages, lectio.resolveSelection(corpus, { text: scene.description }));
    const novel = corpus.document(scene.file);
    const [start, end] = [scene.first_line - 1, Number(scene.last_line)].map((line) =>
      novel.offsetAt({ line, character: 0 }),
    );
    const tokens = novel.tokensOfSpan({ start, end });
    const finds = (hit) =>
      hit.source.document === novel && hit.tokens.start < tokens.end && hit.tokens.end > tokens.start;
    for (const [name, documents] of Object.entries({ own: [novel], all: corpus.documents })) {
      const hits = await lectio.rankScenes(query, documents.map(lectio.wholeOf), lectio.SCENE_CANDIDATES, call.job);
      searches.push({ name, query, scene, hits, answers: [finds], weight: 1, fold });
    }
  }
  return searches;
}

/** Prints what cross-validated weights find, and returns those fitted on everything. */
export async function measureScenes(data) {
  const searches = await sceneSearches(data);
  const weightsFor = crossValidated(searches);
  const [own, all] = ['own', 'all'].map((scope) =>
    searches
      .filter(({ name }) => name === scope)
      .map(
        (search) =>
          lectio.distinctScenes(scored(search.hits, weightsFor(search)), 50).findIndex(search.answers[0]) + 1 ||
          Infinity,
      ),
  );
  console.log(`scenes: top 10 in its own novel ${within(own, 10)}, top 50 in all ${within(all, 50)}`);
  return fit(searches);
}
