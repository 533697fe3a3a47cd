import { estimateOf } from '../../../base/estimate';
import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { topIndices } from '../../../numeric/arrays';
import { seededRandom } from '../../../numeric/random';
import { ownWords } from '../authors/reports';
import { isWithin, type Era } from '../authors/eras';
import { countWords } from '../counts';
import { principalComponents } from './map';
import { nearestTexts, secondsForNearest } from './nearest';
import { separatingWords } from './separating-words';
import { deltaSpace, deltaSubjects, type DeltaParams } from '../delta/space';
import { amongOf, infoOf, subjectsOf, type Unit } from '../subjects';
import { clusterAbout, treeOf } from './tree';
import { contentFreeWords } from '../vocabulary';

const LEAVES = { usual: 150, mostUnasked: 400, most: 600 };
const SEPARATING_WORDS = 40;

export type TextsQuery = { language: string } & ({ unit: Unit; ids: string[] } | { years: Era });

const NEAREST = 'style nearest';
const nearestInputs = (call: Call, { language, unit, measure, words, culling }: DeltaParams) =>
  call.provenance({ language, unit, measure, words, culling });

/** A sentence that says how long `styleNearest` will take; null if it is soon done, or done already. */
export async function styleNearestEstimate(call: Call, params: DeltaParams): Promise<string | null> {
  const { subjects, words, measure, unit } = await deltaSubjects(call, params);
  const kept = await call.workspace.models.lastKept(NEAREST, await nearestInputs(call, params));
  const time = kept && !kept.isStale ? null : estimateOf(secondsForNearest(subjects.length, words, measure));
  const count = subjects.length.toLocaleString('en');
  return time && `Comparing each of ${count} ${unit} with every other will take ${time}.`;
}

/** Each work's or author's nearest, as an index into `texts`. */
export async function styleNearest(call: Call, params: DeltaParams) {
  return call.workspace.models.keep(NEAREST, await nearestInputs(call, params), call.job, async (job) => {
    const { space, tooShort, settings } = await deltaSpace(call, params, 2, job);
    const nearest = await nearestTexts(space, job);
    const shown = space.isMeaningful ? nearest : nearest.map(({ index }) => ({ index, distance: null }));
    return {
      texts: space.subjects.map((subject, text) => ({ ...infoOf(subject), nearest: shown[text] })),
      tooShort: tooShort.map(infoOf),
      provenance: await call.provenance(settings),
    };
  });
}

/** Of all the texts, or, where there are more than `leaves`, of those that cluster about `around` (at first the longest). */
export async function styleTree(
  call: Call,
  { around, leaves, ...params }: DeltaParams & { around?: string; leaves?: number },
) {
  const { space, settings } = await deltaSpace(call, params, 3);
  if (!space.isMeaningful) throw new UserError('These texts differ too little to be set out in a tree.');
  const { subjects } = space;
  const asked = subjects.findIndex(({ id }) => id === around);
  const lengths = subjects.map(({ words }) => words);
  const centre = asked < 0 ? topIndices(lengths, 1)[0] : asked;
  const count = Math.min(leaves ?? (subjects.length > LEAVES.mostUnasked ? LEAVES.usual : Infinity), LEAVES.most);
  const isWhole = count >= subjects.length;
  const texts = isWhole ? [...subjects.keys()] : await clusterAbout(space, centre, count, call.job);
  return {
    texts: texts.map((text) => infoOf(subjects[text])),
    branches: await treeOf(space, texts, seededRandom(call.seed), call.job),
    total: subjects.length,
    around: isWhole ? null : infoOf(subjects[centre]),
    provenance: await call.provenance({
      ...settings,
      tree: isWhole ? undefined : `the ${texts.length} about ${subjects[centre].id}`,
    }),
  };
}

export async function styleMap(call: Call, params: DeltaParams) {
  const { space, settings } = await deltaSpace(call, params, 3);
  return {
    texts: space.subjects.map(infoOf),
    components: await principalComponents(space, seededRandom(call.seed), call.job),
    provenance: await call.provenance(settings),
  };
}

/** All that can be compared, for choosing one. */
export const styleSubjects = async (call: Call, params: DeltaParams) =>
  (await deltaSubjects(call, params)).subjects.map(infoOf);

/** The texts of some works or authors, or of the works dated within `years`. */
export async function styleTexts(call: Call, { language, ...asked }: TextsQuery) {
  const { works } = await call.worksInOneLanguage(language);
  const found =
    'ids' in asked
      ? subjectsOf(works, asked.unit).filter(({ id }) => asked.ids.includes(id))
      : subjectsOf(works, 'works').filter(({ year }) => year !== null && isWithin(asked.years, year));
  if (!found.length) throw new UserError('That is no longer in the corpus under this name. Update the report.');
  return found
    .flatMap((subject) => subject.works)
    .map(({ title, authors, date, documents: [{ info }] }) => {
      const { id, file, key, view } = info;
      return { id, file, key, view, title, authors, date };
    });
}

/** The content-free words that separate two works or two authors. */
export async function stylePair(
  call: Call,
  { unit, ids, ...params }: { language?: string; unit: Unit; ids: [string, string] },
) {
  const { language, works } = await call.worksInOneLanguage(params.language);
  const all = subjectsOf(works, unit);
  const pair = ids.map((id) => {
    const subject = all.find((each) => each.id === id);
    if (!subject) throw new UserError(`“${id}” is no longer in the corpus.`);
    return subject;
  });
  const { list, source } = await contentFreeWords(
    pair,
    (await call.corpus()).lexicon(language),
    ownWords(call, language),
    call.job,
  );
  const counts = await countWords(pair, list, call.job);
  return {
    language,
    pair: pair.map(infoOf),
    among: amongOf(pair, unit),
    words: separatingWords(
      list.words,
      counts,
      pair.map(({ words }) => words),
      SEPARATING_WORDS,
    ),
    provenance: await call.provenance({
      language,
      pair: ids.join(' and '),
      'content-free words': `${list.size}, ${source}`,
    }),
  };
}
