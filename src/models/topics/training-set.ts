import type { Job } from '../../base/job';
import { UserError } from '../../base/user-error';
import { compareText } from '../../language/span';
import { concatenate } from '../../numeric/arrays';
import type { Lexicon } from '../../store/lexicon';
import type { Work } from '../../store/works';
import { namesOfSingleWorks } from '../proper-names';
import type { Bags } from './bags';
import { CHUNK_TOKENS, chunksOfAtLeast } from './chunks';
import { evenSample, type Portion } from './sample';

export interface TrainingSet extends Bags {
  /** Commonest first. */
  vocabulary: string[];
  /** The commonest of the names that were left out. */
  namesLeftOut: string[];
  works: number;
}

const LARGEST_VOCABULARY = 50_000;
const FEWEST_TOKENS = 20;
const NAMES_SHOWN = 40;
/** Only word counts without pages make a longer chunk; it is thinned like a long book. */
const LONGEST_CHUNK = 8 * CHUNK_TOKENS;
/** A number such as 19th, or a lone letter, which is an initial or a symbol except in scripts where it is a word. */
const NO_WORD = /^\p{N}|^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]\p{M}*$/u;

/** The forms of the chunks that are sampled, at even steps through each work. */
async function sampledChunks(portions: Portion[], job: Job): Promise<{ chunks: Uint32Array[]; works: Work[] }> {
  const chunks: Uint32Array[] = [];
  const works = new Set<Work>();
  let due = 0.5;
  for (const { work, fraction } of portions) {
    for (const document of work.documents) {
      const bounds = chunksOfAtLeast(document);
      for (let chunk = 0; chunk + 1 < bounds.length; chunk++) {
        const isLong = bounds[chunk + 1] - bounds[chunk] > LONGEST_CHUNK;
        if (!isLong && (due += fraction) < 1) continue;
        if (!isLong) due--;
        const forms = document.forms().slice(bounds[chunk], bounds[chunk + 1]);
        chunks.push(isLong ? forms.filter((_, token) => (token * fraction) % 1 < fraction) : forms);
        works.add(work);
      }
    }
    await job.yieldOrCancel();
  }
  return { chunks, works: [...works] };
}

/** What the sampler is given: an even sample of chunks, without stop words, rare words or single works' names. */
export async function trainingSet(
  allWorks: Work[],
  lexicon: Lexicon,
  ignored: ReadonlySet<string>,
  seed: number,
  job: Job,
): Promise<TrainingSet> {
  job.report('Choosing passages to learn topics from');
  const { chunks, works } = await sampledChunks(evenSample(allWorks, seed), job);
  const isName = await namesOfSingleWorks(works, lexicon, job);
  const forms = concatenate(Uint32Array, chunks);
  const counts = new Uint32Array(lexicon.forms.size);
  for (let token = 0; token < forms.length; token++) counts[forms[token]]++;
  const leastCount = forms.length < 20_000 ? 1 : forms.length < 200_000 ? 3 : 5;
  const candidates = Array.from(counts.keys())
    .filter((form) => counts[form] >= leastCount)
    .map((form) => ({ form, word: lexicon.forms.word(form) }))
    .filter(({ word }) => !ignored.has(word) && !NO_WORD.test(word))
    .sort((a, b) => counts[b.form] - counts[a.form] || compareText(a.word, b.word));
  const kept = candidates.filter(({ form }) => !isName[form]).slice(0, LARGEST_VOCABULARY);
  const wordOfForm = new Int32Array(counts.length).fill(-1);
  kept.forEach(({ form }, word) => (wordOfForm[form] = word));

  const bounds = [0];
  let length = 0;
  for (const chunk of chunks) {
    for (let token = 0; token < chunk.length; token++) {
      if (wordOfForm[chunk[token]] >= 0) forms[length++] = wordOfForm[chunk[token]];
    }
    if (length > bounds[bounds.length - 1]) bounds.push(length);
  }
  if (length < FEWEST_TOKENS || bounds.length < 3) {
    throw new UserError(
      'There is too little text to learn topics from. Add more texts, or widen the filter: it takes two passages at the very least, and some dozens to learn much.',
    );
  }
  return {
    words: forms.subarray(0, length),
    bounds: Uint32Array.from(bounds),
    vocabulary: kept.map(({ word }) => word),
    namesLeftOut: candidates
      .filter(({ form }) => isName[form])
      .slice(0, NAMES_SHOWN)
      .map(({ word }) => word),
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
