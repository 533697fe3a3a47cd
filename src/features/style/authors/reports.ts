import { languageShares, type Call, type LanguageShare, type Provenance } from '../../../context/call';
import { remembered } from '../../../context/remembered';
import { topIndices } from '../../../numeric/arrays';
import { seededRandom } from '../../../numeric/random';
import { countWords } from '../counts';
import type { Resampling } from './bootstrap';
import { decayOf, type Decay } from './decay';
import { significantNeighbours, temporalDisparity, type Disparity } from './disparity';
import { divergences, profilesOf, similarityOf } from './divergence';
import { erasOf, isWithin, type Era } from './eras';
import {
  authorSubjects,
  FEWEST_WORDS,
  infoOf,
  isLongEnough,
  writersOf,
  type Subject,
  type SubjectInfo,
} from '../subjects';
import { contentFreeWords, type WordSource } from '../vocabulary';

/** Every pair is kept and drawn, so only those who wrote most are taken from a larger corpus. */
const MOST_AUTHORS = 1500;
const FEWEST_DATED = 4;
const TOO_FEW_AUTHORS = `Comparing authors needs at least two, with ${FEWEST_WORDS} words or more of their own each. Give authors in metadata.csv.`;

export interface AuthorsParams {
  language?: string;
  /** Content-free words in place of those in the settings. */
  words?: string;
}

export interface AuthorsReport {
  language: string;
  languages: LanguageShare[];
  leftOut: LanguageShare[];
  works: { all: number; anonymous: number; joint: number };
  /** In date order, the undated last. Neighbours are indices here, the nearest first. */
  authors: (SubjectInfo & { neighbours: { index: number; similarity: number; divergence: number }[] })[];
  /** With too few words, or beyond the most that are compared. */
  passedOver: SubjectInfo[];
  /** There are more authors than are compared. */
  isCapped: boolean;
  contentFree: { words: string[]; source: WordSource } | null;
  /** Of the dated authors among themselves; or a sentence that says why there is none. */
  disparity: Disparity | string;
  provenance: Provenance;
}

export const ownWords = (call: Call, language: string): string | undefined =>
  (call.settings.get('lectio.style.words') as Record<string, string | undefined>)[language]?.trim() || undefined;

async function compareAuthors(call: Call, params: AuthorsParams) {
  const { language, works, leftOut } = await call.worksInOneLanguage(params.language);
  const own = params.words ?? ownWords(call, language);
  return remembered(call, call.job, ['authors', language, own], async () => {
    const all = authorSubjects(works);
    const chosen = new Set(
      topIndices(
        all.map(({ words }) => words),
        MOST_AUTHORS,
      ).filter((author) => isLongEnough(all[author])),
    );
    const authors = chosen.size < 2 ? [] : all.filter((_, author) => chosen.has(author));
    const common = {
      language,
      works,
      leftOut,
      authors,
      passedOver: all.filter((_, author) => !authors.length || !chosen.has(author)),
    };
    if (!authors.length) return { ...common, contentFree: null, distances: [], similarities: [] };
    const { list, source } = await contentFreeWords(authors, (await call.corpus()).lexicon(language), own, call.job);
    const distances = await divergences(profilesOf(await countWords(authors, list, call.job)), call.job);
    return {
      ...common,
      contentFree: { words: list.words, source },
      distances,
      similarities: distances.map((row) => row.map(similarityOf)),
    };
  });
}

const yearsOf = (authors: Subject[]) => authors.flatMap(({ year }) => year ?? []);

function whyUndated(years: number[]): string | undefined {
  if (years.length >= FEWEST_DATED && years[0] < years[years.length - 1]) return undefined;
  const state =
    years.length < FEWEST_DATED
      ? `there ${years.length === 1 ? 'is 1' : `are ${years.length || 'none'}`}`
      : 'all have the same year';
  return `To follow style through time, Lectio needs at least ${FEWEST_DATED} authors with dates, and here ${state}. Give author with birth and death, or with year, in metadata.csv.`;
}

function wordsProvenance(
  call: Call,
  { language, contentFree }: Awaited<ReturnType<typeof compareAuthors>>,
  more: object = {},
) {
  const words =
    contentFree &&
    (contentFree.source === 'own' ? contentFree.words.join(' ') : `${contentFree.words.length}, ${contentFree.source}`);
  return call.provenance({ language, 'content-free words': words ?? undefined, ...more });
}

/** Hughes et al.'s neighbours and temporal disparity. */
export async function styleOfAuthors(call: Call, params: AuthorsParams): Promise<AuthorsReport> {
  const compared = await compareAuthors(call, params);
  const { language, works, leftOut, authors, passedOver, contentFree, distances, similarities } = compared;
  const years = yearsOf(authors);
  return {
    language,
    languages: languageShares(await call.subcorpus()),
    leftOut,
    works: {
      all: works.length,
      anonymous: works.filter((work) => !writersOf(work).length).length,
      joint: works.filter((work) => writersOf(work).length > 1).length,
    },
    authors: significantNeighbours(similarities).map((neighbours, author) => ({
      ...infoOf(authors[author]),
      neighbours: neighbours.map((index) => ({
        index,
        similarity: similarities[author][index],
        divergence: distances[author][index],
      })),
    })),
    passedOver: passedOver.map(infoOf),
    isCapped: authors.length === MOST_AUTHORS && passedOver.length > 0,
    contentFree,
    disparity:
      (authors.length ? whyUndated(years) : TOO_FEW_AUTHORS) ??
      temporalDisparity(significantNeighbours(similarities, years.length), years, seededRandom(call.seed)),
    provenance: await wordsProvenance(call, compared),
  };
}

/** Each author's similarity to every earlier one in the report's order, to four decimals. */
export async function styleSimilarities(call: Call, params: AuthorsParams) {
  const compared = await compareAuthors(call, params);
  return {
    similarities: compared.similarities.map((row, author) =>
      Array.from(row.subarray(0, author), (value) => Math.round(1e4 * value) / 1e4),
    ),
    provenance: await wordsProvenance(call, compared),
  };
}

export interface DecayParams extends AuthorsParams {
  /** `automatic`, `paper`, or spans of years. */
  eras?: string;
  resampling?: Resampling;
}

export interface DecayReport {
  /** Null where too few authors have dates. */
  whole: Decay | null;
  eras: (Era & { authors: number; decay: Decay | null })[];
  provenance: Provenance;
}

export async function styleDecay(
  call: Call,
  { eras = 'automatic', resampling = 'authors', ...params }: DecayParams,
): Promise<DecayReport> {
  const compared = await compareAuthors(call, params);
  const years = yearsOf(compared.authors);
  const decayWithin = async (era: Era, stream: number) => {
    const within = years.filter((year) => isWithin(era, year));
    if (whyUndated(within)) return { authors: within.length, decay: null };
    const first = years.indexOf(within[0]);
    const rows = compared.similarities.slice(first, first + within.length).map((row) => row.subarray(first));
    return {
      authors: within.length,
      decay: await decayOf(rows, within, resampling, seededRandom(call.seed, stream), call.job),
    };
  };
  const spans = erasOf(eras, years);
  call.job.report('Resampling');
  const report: DecayReport = {
    whole: (await decayWithin({ from: -Infinity, to: Infinity }, 1)).decay,
    eras: [],
    provenance: await wordsProvenance(call, compared, { eras, 'bootstrap of': resampling }),
  };
  for (const [index, era] of spans.entries()) report.eras.push({ ...era, ...(await decayWithin(era, 2 + index)) });
  return report;
}
