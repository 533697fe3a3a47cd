import { shareOut, type Job, type Threads } from '../../base/job';
import type { Span } from '../../language/span';
import { withRoom } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';
import type { Bags } from './bags';
import { chunksOfAtLeast } from './chunks';
import { blankNames, formsOfBody, NO_FORM, type BodyOf } from './filler';
import { Inferencer } from './inferencer';
import type { Learnt } from './learn';
import type { TopicWorker } from './worker';

/** The topics of one document, chunk by chunk. */
export interface Mixtures {
  /** Chunk `i` runs from token `bounds[i]` to `bounds[i + 1]`. */
  bounds: Uint32Array;
  /** A row of topics for each chunk. Every share is above 0, and each row sums to 1. */
  shares: Float32Array;
  /** How many of each chunk's words the model knows. With none, its row is only the prior: leave it out. */
  counted: Uint32Array;
}

const WORDS_A_BATCH = 50_000;

function inBatches(documents: IndexedDocument[]): IndexedDocument[][] {
  const batches: IndexedDocument[][] = [];
  let words = Infinity;
  for (const document of documents) {
    if (words >= WORDS_A_BATCH) {
      batches.push([]);
      words = 0;
    }
    batches[batches.length - 1].push(document);
    words += document.info.words;
  }
  return batches;
}

/** Reads texts with a model. Those it was trained on are read like any other, so being sampled changes nothing. */
export class TopicReader {
  private inferencer?: Inferencer;
  /** One more than each form's index in the vocabulary, or 0. */
  private wordOfForm = new Uint32Array(0);
  private isAlsoName = new Uint8Array(0);

  constructor(
    private readonly model: Learnt,
    private readonly lexicon: Lexicon,
    private readonly threads: Threads<TopicWorker>,
  ) {}

  infer(document: IndexedDocument, { start, end }: Span): { shares: Float32Array; counted: number } {
    const bags = this.bagsOf([document], [Uint32Array.of(start, end)], () => ({ start, end }));
    return { shares: this.sharesHere(bags), counted: bags.words.length };
  }

  /** p(word | topic) for each topic; null for a form that the model leaves out. */
  weightsOfForm(form: number): Float32Array | null {
    const { weights, alpha } = this.model;
    const word = this.wordsOfForms()[form];
    return word ? weights.subarray((word - 1) * alpha.length, word * alpha.length) : null;
  }

  async read(documents: IndexedDocument[], bodyOf: BodyOf, job: Job): Promise<Mixtures[]> {
    const batches = inBatches(documents);
    if (documents.reduce((sum, { info }) => sum + info.words, 0) < WORDS_A_BATCH) {
      return this.readBatch(documents, bodyOf, (bags) => this.sharesHere(bags));
    }
    const { weights, alpha } = this.model;
    return this.threads(batches.length, job, async (workers) => {
      await Promise.all(workers.map((worker) => worker.load({ weights, alpha })));
      // Each thread is sent its next batch while it works on one.
      const read = await shareOut([...workers, ...workers], batches, (worker, batch, index) => {
        job.report('Finding the topics of each passage', index / batches.length);
        return this.readBatch(batch, bodyOf, (bags) => worker.shares(bags));
      });
      return read.flat();
    });
  }

  private async readBatch(
    documents: IndexedDocument[],
    bodyOf: BodyOf,
    sharesOf: (bags: Bags) => Float32Array | Promise<Float32Array>,
  ) {
    const chunkings = documents.map((document) => chunksOfAtLeast(document));
    const bags = this.bagsOf(documents, chunkings, bodyOf);
    const shares = await sharesOf(bags);
    const topicCount = this.model.alpha.length;
    const counted = bags.bounds.subarray(1).map((last, chunk) => last - bags.bounds[chunk]);
    let end = 0;
    return chunkings.map((bounds): Mixtures => {
      const first = end;
      end += bounds.length - 1;
      return {
        bounds,
        shares: shares.subarray(first * topicCount, end * topicCount),
        counted: counted.subarray(first, end),
      };
    });
  }

  private sharesHere(bags: Bags): Float32Array {
    return (this.inferencer ??= new Inferencer(this.model)).shares(bags);
  }

  private bagsOf(documents: IndexedDocument[], chunkings: Uint32Array[], bodyOf: BodyOf): Bags {
    const wordOfForm = this.wordsOfForms();
    const bounds = [0];
    let words = new Uint32Array(0);
    let length = 0;
    chunkings.forEach((chunks, index) => {
      const forms = formsOfBody(documents[index], bodyOf(documents[index]));
      blankNames(forms, documents[index].flags(), this.isAlsoName);
      words = withRoom(words, length + chunks[chunks.length - 1] - chunks[0]);
      for (let chunk = 0; chunk + 1 < chunks.length; chunk++) {
        for (let token = chunks[chunk]; token < chunks[chunk + 1]; token++) {
          if (forms[token] !== NO_FORM && wordOfForm[forms[token]]) words[length++] = wordOfForm[forms[token]] - 1;
        }
        bounds.push(length);
      }
    });
    return { words: words.slice(0, length), bounds: Uint32Array.from(bounds) };
  }

  /** Drafts add forms to the lexicon, so the tables are made again when that has grown. */
  private wordsOfForms(): Uint32Array {
    const { forms } = this.lexicon;
    if (this.wordOfForm.length < forms.size) {
      const { vocabulary, stems, alsoNames } = this.model;
      this.isAlsoName = new Uint8Array(forms.size);
      for (const name of alsoNames) if (forms.find(name) >= 0) this.isAlsoName[forms.find(name)] = 1;
      const table = stems ? this.lexicon.stems : forms;
      const wordOfKey = new Uint32Array(table.size);
      (stems ?? vocabulary).forEach((key, index) => {
        if (table.find(key) >= 0) wordOfKey[table.find(key)] = index + 1;
      });
      this.wordOfForm = stems ? this.lexicon.stemOfForm.slice(0, forms.size).map((stem) => wordOfKey[stem]) : wordOfKey;
    }
    return this.wordOfForm;
  }
}
