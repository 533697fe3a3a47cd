import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { compareText } from '../../language/span';
import { AFTER_PAUSE, BEGINS_PARAGRAPH } from '../../language/tokens';
import { concatenate } from '../../numeric/arrays';
import { PairTable } from '../../numeric/pair-table';
import { headForms, speller } from '../../store/head-forms';
import type { Lexicon } from '../../store/lexicon';
import type { Work } from '../../store/works';
import { localNames } from '../proper-names';
import type { Bags } from './bags';
import { CHUNK_TOKENS, chunksOfAtLeast } from './chunks';
import { blankNames, formsOfBody, framingWords, NO_FORM, type BodyOf } from './filler';
import { generalWords } from './general-words';
import { evenSample, type Portion } from './sample';

/** Two words that often stand together. */
export interface Phrase {
  forms: number[];
  /** Those of the two that are in the vocabulary. */
  words: number[];
  count: number;
}

export interface TrainingSet extends Bags {
  /** Forms, the commonest first. Where lemmas are counted, each is the commonest form of its lemma. */
  vocabulary: string[];
  /** Where lemmas are counted, each word's stem. */
  stems: string[] | null;
  /** Writes words of the vocabulary, and phrases, as they are shown. It reads the texts, so ask for all at once. */
  spell: (all: (number | Phrase)[]) => string[];
  /** Forms that take no part where they have a capital. */
  alsoNames: string[];
  counts: Uint32Array;
  stemIds: Uint32Array;
  phrases: Phrase[];
  /** The commonest of the names, and of the words of no particular subject, that were left out. */
  namesLeftOut: string[];
  generalLeftOut: string[];
  works: number;
}

/** The tokens that were sampled, end to end. */
interface Sample {
  forms: Uint32Array;
  flags: Uint8Array;
  bounds: number[];
  /** The first token of each work, and the end. */
  workBounds: number[];
  works: Work[];
}

/** The languages whose forms are too many to count apart. */
const COUNTED_BY_LEMMA = ['la', 'grc'];
const LARGEST_VOCABULARY = 50_000;
const FEWEST_TOKENS = 20;
const LEFT_OUT_SHOWN = 40;
/** Only word counts without pages make a longer chunk; it is thinned like a long book. */
const LONGEST_CHUNK = 8 * CHUNK_TOKENS;
/** A number such as 19th, or a lone letter, which is an initial or a symbol except in scripts where it is a word. */
const NO_WORD = /^\p{N}|^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]\p{M}*$/u;
const LEAST_PHRASE_COUNT = 5;
/** A phrase holds at least this share of the tokens of its rarer word, and is this much commoner than chance. */
const [LEAST_PHRASE_SHARE, LEAST_PHRASE_LIFT] = [0.08, 30];

/** Chunks at even steps through each work. */
async function sampleOf(portions: Portion[], bodyOf: BodyOf, job: Job): Promise<Sample> {
  const [forms, flags]: [Uint32Array[], Uint8Array[]] = [[], []];
  const [bounds, workBounds] = [[0], [0]];
  const works = new Set<Work>();
  let due = 0.5;
  for (const { work, fraction } of portions) {
    for (const document of work.documents) {
      const chunks = chunksOfAtLeast(document);
      let body: Uint32Array | undefined;
      for (let chunk = 0; chunk + 1 < chunks.length; chunk++) {
        const isLong = chunks[chunk + 1] - chunks[chunk] > LONGEST_CHUNK;
        if (!isLong && (due += fraction) < 1) continue;
        if (!isLong) due--;
        const whole = (body ??= formsOfBody(document, bodyOf(document))).slice(chunks[chunk], chunks[chunk + 1]);
        const own = isLong ? whole.filter((_, token) => (token * fraction) % 1 < fraction) : whole;
        forms.push(own);
        flags.push(
          isLong || !document.info.ordered
            ? new Uint8Array(own.length).fill(AFTER_PAUSE)
            : document.flags().slice(chunks[chunk], chunks[chunk + 1]),
        );
        bounds.push(bounds[bounds.length - 1] + own.length);
        works.add(work);
      }
    }
    workBounds.push(bounds[bounds.length - 1]);
    await job.yieldOrCancel();
  }
  return {
    forms: concatenate(Uint32Array, forms),
    flags: concatenate(Uint8Array, flags),
    bounds,
    workBounds,
    works: [...works],
  };
}

/** For each form, the index in `kept` of its head form, or -1. */
function wordsOfForms(kept: number[], heads: Uint32Array): Int32Array {
  const ofHead = new Int32Array(heads.length).fill(-1);
  kept.forEach((head, word) => (ofHead[head] = word));
  return ofHead.map((_, form) => ofHead[heads[form]]);
}

function bagsOf({ forms, bounds: chunks }: Sample, wordOfForm: Int32Array): Bags {
  const words = new Uint32Array(forms.length);
  const bounds = [0];
  let length = 0;
  for (let chunk = 0; chunk + 1 < chunks.length; chunk++) {
    for (let token = chunks[chunk]; token < chunks[chunk + 1]; token++) {
      if (forms[token] !== NO_FORM && wordOfForm[forms[token]] >= 0) words[length++] = wordOfForm[forms[token]];
    }
    if (length > bounds[bounds.length - 1]) bounds.push(length);
  }
  return { words: words.slice(0, length), bounds: Uint32Array.from(bounds) };
}

/** Pairs of forms. `mayJoin` has the general words too, since "United States" needs both of its own. */
function phrasesOf({ forms, flags }: Sample, formCounts: Uint32Array, mayJoin: Int32Array, wordOfForm: Int32Array) {
  const pairs = new PairTable();
  const common: number[][] = [];
  for (let token = 1; token < forms.length; token++) {
    const [a, b] = [forms[token - 1], forms[token]];
    if (flags[token] & (AFTER_PAUSE | BEGINS_PARAGRAPH) || a === NO_FORM || b === NO_FORM || a === b) continue;
    if (mayJoin[a] < 0 || mayJoin[b] < 0 || (wordOfForm[a] < 0 && wordOfForm[b] < 0)) continue;
    if (pairs.add(a, b, 1) === LEAST_PHRASE_COUNT) common.push([a, b]);
  }
  return common
    .map(([a, b]) => ({ forms: [a, b], count: pairs.find(a, b) }))
    .filter(
      ({ forms: [a, b], count }) =>
        count >= LEAST_PHRASE_SHARE * Math.min(formCounts[a], formCounts[b]) &&
        count * forms.length >= LEAST_PHRASE_LIFT * formCounts[a] * formCounts[b],
    );
}

/** What the sampler is given: an even sample of chunks, with only the words that can tell their subjects. */
export async function trainingSet(
  allWorks: Work[],
  bodyOf: BodyOf,
  lexicon: Lexicon,
  ignored: ReadonlySet<string>,
  seed: number,
  job: Job,
): Promise<TrainingSet> {
  job.report('Choosing passages to learn topics from');
  const sample = await sampleOf(evenSample(allWorks, seed), bodyOf, job);
  const { forms, works } = sample;
  const { always: isName, whenCapitalised } = await localNames(works, lexicon, job);
  blankNames(forms, sample.flags, whenCapitalised);
  const byLemma = COUNTED_BY_LEMMA.includes(lexicon.language);
  const heads = headForms(lexicon, byLemma ? 'stem' : 'form');
  const texts = lexicon.forms.wordsFrom(0);
  const [formCounts, counts, unwanted] = [0, 1, 2].map(() => new Uint32Array(heads.length));
  for (let token = 0; token < forms.length; token++) if (forms[token] !== NO_FORM) formCounts[forms[token]]++;
  const framing = framingWords(sample, formCounts, lexicon);
  const isUnwanted = (form: number) =>
    ignored.has(texts[form]) || framing.has(texts[form]) || NO_WORD.test(texts[form]);
  formCounts.forEach((count, form) => {
    counts[heads[form]] += count;
    if (count && isUnwanted(form)) unwanted[heads[form]] += count;
  });

  const leastCount = forms.length < 20_000 ? 1 : forms.length < 200_000 ? 3 : 5;
  const candidates = Array.from(counts.keys())
    .filter((head) => counts[head] >= leastCount && 2 * unwanted[head] < counts[head] && !isUnwanted(head))
    .sort((a, b) => counts[b] - counts[a] || compareText(texts[a], texts[b]));
  const content = candidates.filter((head) => !isName[head]).slice(0, LARGEST_VOCABULARY);
  const contentOfForm = wordsOfForms(content, heads);
  const [inChunks, inWorks] = [sample.bounds, sample.workBounds].map((bounds) =>
    bagsOf({ ...sample, bounds }, contentOfForm),
  );
  const isGeneral = generalWords(inChunks, inWorks.bounds, content.length);
  const kept = content.filter((_, word) => !isGeneral[word]);
  const wordOfForm = wordsOfForms(kept, heads);
  const bags = bagsOf(sample, wordOfForm);
  if (bags.words.length < FEWEST_TOKENS || bags.bounds.length < 3) {
    throw new UserError(
      'There is too little text to learn topics from. Add more texts, or widen the filter: it takes two passages at the very least, and some dozens to learn much.',
    );
  }
  await job.yieldOrCancel();

  const phrases = phrasesOf(sample, formCounts, contentOfForm, wordOfForm);
  // The index's Latin has u for v, and its Greek no accents.
  const spell = (all: (number | Phrase)[]) => {
    const runs = all.map((each) => (typeof each === 'number' ? [kept[each]] : each.forms));
    return runs.map(byLemma ? speller(lexicon, works, runs) : (run) => run.map((form) => texts[form]).join(' '));
  };
  const firstOf = (all: number[]) => all.slice(0, LEFT_OUT_SHOWN).map((head) => texts[head]);
  return {
    ...bags,
    vocabulary: kept.map((head) => texts[head]),
    stems: byLemma ? kept.map((head) => lexicon.stems.word(lexicon.stemOfForm[head])) : null,
    spell,
    alsoNames: texts.filter((_, form) => whenCapitalised[form]).sort(compareText),
    counts: Uint32Array.from(kept, (head) => counts[head]),
    stemIds: Uint32Array.from(kept, (head) => lexicon.stemOfForm[head]),
    phrases: phrases.map(({ forms, count }) => ({
      forms,
      words: forms.map((form) => wordOfForm[form]).filter((word) => word >= 0),
      count,
    })),
    namesLeftOut: firstOf(candidates.filter((head) => isName[head])),
    generalLeftOut: firstOf(content.filter((_, word) => isGeneral[word])),
    works: works.length,
  };
}

/** One chunk a line, as `mallet import-file` reads them: a name, a label, the words. */
export function malletLines({ words, bounds, vocabulary }: TrainingSet): string {
  return Array.from(bounds.subarray(1), (end, chunk) => {
    const text = Array.from(words.subarray(bounds[chunk], end), (word) => vocabulary[word]).join(' ');
    return `chunk${chunk + 1}\tlectio\t${text}\n`;
  }).join('');
}
