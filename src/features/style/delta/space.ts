import { UserError } from '../../../base/user-error';
import type { Call } from '../../../context/call';
import { remembered } from '../../../context/remembered';
import { DeltaSpace, MEASURES, type Measure } from './delta';
import { FEWEST_WORDS, isLongEnough, subjectsOf, type Unit } from '../subjects';
import { commonestWords } from '../vocabulary';

const MOST_WORDS = 5000;
/** Texts times words: 400 MB for each matrix. */
const MOST_CELLS = 1e8;

/** A large corpus is of short texts as a rule, which have little use for the rarer words. */
const ATTRIBUTION_WORDS = { least: 800, most: 6000, cells: 2e7, placed: 250 };

/** A space keeps the counts of some thousands of texts at most. */
const bytesOf = (texts: number, words: number) => 4 * Math.min(texts, 8000) * words;

export interface DeltaParams {
  language?: string;
  unit?: Unit;
  measure?: Measure;
  /** How many of the commonest words. */
  words?: number;
  culling?: number;
}

/** What the chosen options compare. Throws if that is too little or too much. */
export async function deltaSubjects(call: Call, params: DeltaParams, fewest = 2, leftOut: string[] = []) {
  const { unit = 'works', measure = 'decorrelated', words = MEASURES[measure], culling = 0 } = params;
  if (words > MOST_WORDS) throw new UserError(`Lectio compares at most ${MOST_WORDS} words.`);
  const { language, works } = await call.worksInOneLanguage(params.language);
  const without = new Set(leftOut);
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
    return DeltaSpace.of(subjects, list, measure, job);
  };
  const inputs = ['delta', language, unit, measure, words, culling];
  const space = await remembered(call, job, inputs, make, bytesOf(subjects.length, words));
  const settings = {
    language,
    compared: unit,
    Delta: measure,
    'commonest words': space.list.size,
    culling: `${culling}%`,
  };
  return { space, tooShort: all.filter((subject) => !isLongEnough(subject)), settings };
}

/** The space in which passages are attributed to the works of a language, but for those with the ids in `without`. */
export async function attributionSpace(call: Call, language: string, without: string[]) {
  const { least, most, cells, placed } = ATTRIBUTION_WORDS;
  const { subjects } = await deltaSubjects(call, { language, words: least }, 2, without);
  const count = Math.max(least, Math.min(most, Math.floor(cells / subjects.length)));
  const make = async () => {
    const isOrdered = subjects.every(({ works }) => works[0].ordered);
    const choice = { count, by: 'texts', placed: isOrdered ? Math.min(placed, Math.round(count / 12)) : 0 } as const;
    const list = await commonestWords(subjects, (await call.corpus()).lexicon(language), choice, call.job);
    return DeltaSpace.of(subjects, list, 'attribution', call.job);
  };
  const space = await remembered(call, call.job, ['attribution', language, without], make, 8 * subjects.length * count);
  return { space, settings: { language, 'commonest words': space.list.words.length } };
}
