import { callOn, isAt, lectio, loadParallels, ranksOf, SETS } from './parallels.mjs';

const [K1, B] = [1.2, 0.75];

/** The baseline: Okapi BM25 with Lucene's defaults, over the same stems and passages, in the cited source. */
export async function ranksByBm25(data, name) {
  const call = callOn(data, SETS[name]);
  const ranks = [];
  for (const { target, selection, scope, parallels } of await loadParallels(data, SETS[name])) {
    const statistics = await lectio.plainTermStatistics(call, target.document.info.language);
    const { stemOfForm } = statistics.lexicon;
    const { sources } = await lectio.resolveSearch(call, selection, scope);
    const passages = lectio.sum(sources.map(({ document }) => document.stored.passageCount));
    const meanLength = lectio.wordsIn(sources) / passages;
    const stemsIn = (document, { start, end }) =>
      document
        .forms()
        .subarray(start, end)
        .map((form) => stemOfForm[form]);
    const scored = new Map();
    for (const stem of new Set(stemsIn(target.document, target.tokens))) {
      if (statistics.isStop(stem)) continue;
      const holders = sources.flatMap(({ document }) =>
        Array.from(document.section.passagesWith(stem), (passage) => passage - document.stored.firstPassage)
          .filter((centre) => centre >= 0 && centre < document.stored.passageCount)
          .map((centre) => ({ document, centre, score: 0 })),
      );
      const idf = Math.log(1 + (passages - holders.length + 0.5) / (holders.length + 0.5));
      for (const holder of holders) {
        const { document, centre } = holder;
        const stems = stemsIn(document, document.tokensOfPassages(centre, centre + 1));
        const count = stems.filter((each) => each === stem).length;
        const key = `${document.info.id} ${centre}`;
        if (!scored.has(key)) scored.set(key, holder);
        scored.get(key).score += (idf * count) / (count + K1 * (1 - B + (B * stems.length) / meanLength));
      }
    }
    const best = [...scored.values()].sort((a, b) => b.score - a.score).slice(0, 50);
    ranks.push(...ranksOf(parallels, best, isAt));
  }
  return ranks;
}
