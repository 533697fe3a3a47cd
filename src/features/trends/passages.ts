import { UserError } from '../../base/user-error';
import type { Call } from '../../context/call';
import { resolveSelection, type Selection } from '../../context/selection';
import { topicModel } from '../../models/topics/model';
import { topIndices } from '../../numeric/arrays';
import { excerptOf, themesOf } from './attribution';
import { datedWorks, shownModel, type ShownModel } from './timeline';

const MOST_PASSAGES = 12;
const MOST_THEMES = 8;
/** A passage with less of a topic than this is no evidence of it. */
const LEAST_SHARE = 0.02;

/** The passages of some years that have most of a topic. Every work has its turn before any has a second. */
export async function topicPassages(call: Call, options: ShownModel & { topic: number; first: number; last: number }) {
  const { topic, first, last } = options;
  const model = await shownModel(call, options);
  const { topicCount } = model;
  const { works: all } = await datedWorks(call, { language: model.language });
  const works = all.filter(({ date }) => date!.year >= first && date!.year <= last);
  const documents = works.flatMap(({ documents }) => documents);
  const mixtures = await model.mixtures(documents);
  const turns = new Map<string, number>();
  const chosen = mixtures
    .flatMap(({ bounds, shares, counted }, index) => {
      const own = Float32Array.from(counted, (count, chunk) => count && shares[chunk * topicCount + topic]);
      return topIndices(own, MOST_PASSAGES, LEAST_SHARE).map((chunk) => ({
        document: documents[index],
        tokens: { start: bounds[chunk], end: bounds[chunk + 1] },
        shares: shares.subarray(chunk * topicCount, (chunk + 1) * topicCount),
        share: own[chunk],
      }));
    })
    .sort((a, b) => b.share - a.share)
    .map((passage) => {
      const { work } = passage.document.info;
      return { ...passage, turn: turns.set(work, (turns.get(work) ?? 0) + 1).get(work)! };
    })
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST_PASSAGES)
    .sort((a, b) => b.share - a.share);
  return {
    works: works.length,
    provenance: await call.provenance(model.settings),
    passages: chosen.map(({ document, tokens, shares, share }) => ({
      share,
      ...excerptOf(document, tokens, shares, topic, model.weightsOfForm),
    })),
  };
}

export async function selectionThemes(call: Call, { selection }: { selection: Selection }) {
  const corpus = await call.corpus();
  const { document, tokens } = resolveSelection(corpus, selection);
  const { language } = document.info;
  const model = await topicModel(call, { language });
  const { shares, counted } = model.infer(document, tokens);
  if (!counted) {
    throw new UserError(
      'None of these words belongs to a topic: they are stop words, names or too rare. Select a longer passage.',
    );
  }
  const { forms } = corpus.lexicon(language);
  const themes = themesOf(document.forms().subarray(tokens.start, tokens.end), shares, model.weightsOfForm);
  return {
    language,
    model: model.id,
    stale: model.stale,
    counted,
    themes: themes.slice(0, MOST_THEMES).map((theme) => ({
      ...model.topics[theme.topic],
      share: theme.share,
      here: theme.forms.slice(0, 12).map((form) => forms.word(form)),
    })),
  };
}
