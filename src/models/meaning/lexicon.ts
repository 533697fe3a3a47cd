import { LRUCache } from 'lru-cache';
import { sum, topIndices, withRoom } from '../../numeric/arrays';
import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';
import { FORM_MARK, NAME } from './format';
import { meaningTable, type MeaningTable } from './table';
import { NameIndex } from './transliteration';

/** In place of a row. */
export const UNKNOWN = -1;
export const STOP = -2;

const NEAREST = 64;
/** The cosines at which a word begins to count as a match, and counts in full. */
const [FAINT, FULL] = [0.25, 0.9];
/** A match is no surprise once this share of all words would do as well, and none is rarer than `RAREST`. */
const [COMMONPLACE, RAREST] = [0.25, 8e-5];
/** Of its cosine, what a name keeps as a match for any other word. Names lie close for their spelling or their company. */
const OTHER_NAME = 0.9;
/** A text is sampled in so many runs of so many words, and its corpus's mean counts as so many more. */
const SAMPLE = { runs: 64, run: 96, prior: 500 };
/** Added to a corpus's count of words, or in a very small one every word would seem common. */
const SMALL_CORPUS = 2000;

/** A word of the corpus that may stand for one of a query. */
export interface Expansion {
  /** `UNKNOWN` for a name that was found by its spelling. */
  row: number;
  stem: number;
  cosine: number;
  /** From 0 to 1. */
  nearness: number;
  /** Its nearness, times the surprise of finding so near a word. */
  weight: number;
}

export const surprise = (share: number) => Math.max(0, Math.log(COMMONPLACE / (share + RAREST)));

/** The words of one language in one state of the corpus, as rows of the meaning table. */
export class MeaningLexicon {
  readonly table: MeaningTable;
  private rowOfForm = new Int32Array(0);
  private bound = 0;
  private readonly counts: Uint32Array;
  private readonly total: number;
  /** The rows that the corpus has, and each one's stem. */
  private readonly rows: Uint32Array;
  /** Which of `rows` are names. */
  private readonly names: Uint32Array;
  private readonly stemOfRow: Uint32Array;
  private readonly means = new Map<number, Float32Array>();
  private readonly documentMeans = new LRUCache<string, Float32Array>({ max: 4096 });
  private readonly expansions = new LRUCache<string, Expansion[]>({ max: 10_000 });
  private spellings?: NameIndex;

  constructor(readonly lexicon: Lexicon) {
    const { keys } = (this.table = meaningTable(lexicon.language));
    const { forms, stems, formCounts, stemOfForm } = lexicon;
    const rowOfStem = new Int32Array(stems.size).fill(UNKNOWN);
    const rowOfForm = (this.rowOfForm = new Int32Array((this.bound = forms.size)));
    const words = keys.wordsFrom(0);
    // A word that the corpus lacks has the id -1, which a typed array ignores.
    words.forEach((key, row) => (rowOfStem[stems.find(key)] = row));
    for (let form = 0; form < rowOfForm.length; form++) rowOfForm[form] = rowOfStem[stemOfForm[form]];
    words.forEach((key, row) => key.startsWith(FORM_MARK) && (rowOfForm[forms.find(key.slice(1))] = row));
    for (const word of lexicon.profile.stopWords) rowOfForm[forms.find(word)] = STOP;

    this.counts = new Uint32Array(keys.size);
    this.stemOfRow = new Uint32Array(keys.size);
    for (let form = 0; form < formCounts.length; form++) {
      if (rowOfForm[form] < 0) continue;
      this.counts[rowOfForm[form]] += formCounts[form];
      this.stemOfRow[rowOfForm[form]] = stemOfForm[form];
    }
    this.rows = Uint32Array.from(this.counts.keys()).filter((row) => this.counts[row]);
    this.names = Uint32Array.from(this.rows.keys()).filter((index) => this.table.identities[this.rows[index]]);
    this.total = sum(this.counts) + SMALL_CORPUS;
  }

  /** Each form's row, `UNKNOWN` or `STOP`. Ask again after a draft has been indexed, since that may add forms. */
  rowsOfForms(): Int32Array {
    const { forms, stems, stemOfForm, profile } = this.lexicon;
    this.rowOfForm = withRoom(this.rowOfForm, forms.size);
    for (; this.bound < forms.size; this.bound++) {
      const form = forms.word(this.bound);
      const stem = stems.word(stemOfForm[this.bound]);
      this.rowOfForm[this.bound] = profile.stopWords.has(form) ? STOP : this.table.rowOf(form, stem);
    }
    return this.rowOfForm;
  }

  /** What an ordinary word adds to a pool. A small corpus cannot show that, so it stays near the table's own. */
  mean(ignored: number): Float32Array {
    if (!this.means.has(ignored)) {
      const [own, typical] = [this.table.meanOf(this.counts, ignored), this.table.typicalMean()];
      const share = 1 - SMALL_CORPUS / this.total;
      this.means.set(
        ignored,
        own.map((value, i) => share * value + (1 - share) * typical[i]),
      );
    }
    return this.means.get(ignored)!;
  }

  /** The same for one text, from an even sample of it. That of a short text stays near the corpus's. */
  meanOf(document: IndexedDocument, ignored: number): Float32Array {
    const key = `${document.stored.digest} ${ignored}`;
    if (!this.documentMeans.has(key)) {
      const { table } = this;
      const [rowOfForm, forms, flags] = [this.rowsOfForms(), new Uint32Array(SAMPLE.run), new Uint8Array(SAMPLE.run)];
      const stride = Math.max(SAMPLE.run, Math.floor(document.info.words / SAMPLE.runs));
      table.clearPool();
      for (let start = 0; start + SAMPLE.run <= document.info.words; start += stride) {
        document.readTokens({ start, end: start + SAMPLE.run }, forms, flags);
        for (const form of forms)
          if (rowOfForm[form] >= 0 && !(table.flags[rowOfForm[form]] & ignored)) table.addToPool(rowOfForm[form]);
      }
      this.documentMeans.set(key, table.poolMean(this.mean(ignored), SAMPLE.prior));
    }
    return this.documentMeans.get(key)!;
  }

  /** The corpus's words nearest to one of any language's table, the weightiest first. */
  expand(from: MeaningLexicon, row: number): Expansion[] {
    const key = `${from.lexicon.language} ${row}`;
    if (!this.expansions.has(key)) {
      const cosines = this.table.cosines(from.table.vectorOf(row), this.rows);
      const identity = from.table.identities[row];
      for (const index of this.names) {
        const isSame = this.table.identities[this.rows[index]] === identity;
        cosines[index] = isSame ? 1 : OTHER_NAME * cosines[index];
      }
      let asNear = 0;
      const expansions = topIndices(cosines, NEAREST, FAINT).map((index) => {
        const [near, cosine] = [this.rows[index], cosines[index]];
        asNear += this.counts[near];
        const nearness = Math.min(1, (cosine - FAINT) / (FULL - FAINT));
        return {
          row: near,
          stem: this.stemOfRow[near],
          cosine,
          nearness,
          weight: nearness * surprise(asNear / this.total),
        };
      });
      this.expansions.set(
        key,
        expansions.filter(({ weight }) => weight),
      );
    }
    return this.expansions.get(key)!;
  }

  /** The corpus's names that are spelt like one of any language. The table knows better where it has both. */
  expandName(stem: string, isInTable: boolean): Expansion[] {
    const { stems, stemCounts } = this.lexicon;
    const alike = (this.spellings ??= new NameIndex(stems)).speltLike(stem).filter((each) => {
      const row = this.table.keys.find(stems.word(each));
      return stemCounts[each] && (row < 0 || (!isInTable && this.table.flags[row] & NAME));
    });
    const weight = surprise(sum(alike.map((each) => stemCounts[each])) / this.total);
    return alike.map((each) => ({ row: UNKNOWN, stem: each, cosine: 1, nearness: 1, weight }));
  }
}

const known = new WeakMap<Lexicon, MeaningLexicon>();

export function meaningLexicon(lexicon: Lexicon): MeaningLexicon {
  if (!known.has(lexicon)) known.set(lexicon, new MeaningLexicon(lexicon));
  return known.get(lexicon)!;
}
