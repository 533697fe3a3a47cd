import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { remembered } from '../../../context/remembered';
import { countWords } from '../counts';
import { DeltaSpace, MEASURES, type Measure } from './delta';
import { FEWEST_WORDS, isLongEnough, subjectsOf, type Unit } from '../subjects';
import { commonestWords } from '../vocabulary';

const MOST_WORDS = 5000;
/** Texts times words: 400 MB for each matrix. */
const MOST_CELLS = 1e8;

export interface DeltaParams {
  language?: string;
  unit?: Unit;
  measure?: Measure;
  /** How many of the commonest words. */
  words?: number;
  culling?: number;
  /** Ids of works to leave out. */
  without?: string[];
}

/** What the chosen options compare. Throws if that is too little or too much. */
export async function deltaSubjects(call: Call, params: DeltaParams, fewest = 2) {
  const { unit = 'works', measure = 'decorrelated', words = MEASURES[measure], culling = 0 } = params;
  if (words > MOST_WORDS) throw new UserError(`Lectio compares at most ${MOST_WORDS} words.`);
  const { language, works } = await call.worksInOneLanguage(params.language);
  const without = new Set(params.without);
  const all = subjectsOf(
    works.filter(({ id }) => !without.has(id)),
    unit,
  );
  const subjects = all.filter(isLongEnough);
  if (subjects.length < fewest) {
    const remedy = unit === 'authors' ? 'Give authors in metadata.csv.' : 'Add texts to the folder.';
    throw new UserError(
      `This needs at least ${fewest} ${unit} of ${FEWEST_WORDS} words or more, and there ${subjects.length === 1 ? 'is 1' : `are ${subjects.length || 'none'}`}. ${remedy}`,
    );
  }
  if (subjects.length * words > MOST_CELLS) {
    throw new UserError(
      `${subjects.length} ${unit} are too many to compare on ${words} words. Filter the corpus to ${Math.floor(MOST_CELLS / words)} or fewer.`,
    );
  }
  return { language, unit, measure, words, culling, all, subjects };
}

/** The space for the chosen options, the texts too short for it, and the options as an export states them. */
export async function deltaSpace(call: Call, params: DeltaParams, fewest = 2, job = call.job) {
  const { language, unit, measure, words, culling, all, subjects } = await deltaSubjects(call, params, fewest);
  const make = async () => {
    const choice = { count: words, culling, by: measure === 'decorrelated' ? 'texts' : 'uses' } as const;
    const list = await commonestWords(subjects, (await call.corpus()).lexicon(language), choice, job);
    return DeltaSpace.of(subjects, list, await countWords(subjects, list, job), measure, job);
  };
  const inputs = ['delta', language, unit, measure, words, culling, params.without ?? []];
  const space = await remembered(call, job, inputs, make, 8 * subjects.length * words);
  const settings = {
    language,
    compared: unit,
    Delta: measure,
    'commonest words': space.list.size,
    culling: `${culling}%`,
  };
  return { space, tooShort: all.filter((subject) => !isLongEnough(subject)), settings };
}
