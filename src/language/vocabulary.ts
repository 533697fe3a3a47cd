import { withRoom } from '../numeric/arrays';
import type { LanguageProfile } from './profile';
import { packWords, WordTable } from './word-table';

export const NO_WORD = -1;

const PLAIN_WORD = /^[A-Za-z]+$/;
/** The number of a verse or note, which pasting and scanning leave stuck to a word. No Latin or Greek word has one. */
const STUCK_NUMBER = /^\d+(?=\D{2})|(?<=\D{2})\d+$/g;

function translate(ids: Int32Array, table: Int32Array): Int32Array {
  for (let i = 0; i < ids.length; i++) ids[i] = table[ids[i]];
  return ids;
}

let vocabularies = 0;

/** Spelling → form → stem for one language, each worked out once. */
export class Vocabulary {
  /** Tells it from every other in this thread. */
  readonly serial = ++vocabularies;
  readonly forms = new WordTable();
  readonly stems = new WordTable();
  private stemIds = new Uint32Array(256);
  private stemmed = 0;
  private readonly spellings = new WordTable();
  private formOfSpelling = new Int32Array(256);
  private folded = 0;

  constructor(readonly profile: LanguageProfile) {}

  /** The form of the word spelt by `units` from `start` to `end`, or NO_WORD for a bare number. */
  formAt(units: Uint16Array, start: number, end: number): number {
    const spelling = this.spellings.intern(units, start, end);
    return this.foldSpellings()[spelling];
  }

  /** The same for many words. The result takes the place of `ends`. */
  formsAt(units: Uint16Array, starts: Uint32Array, ends: Uint32Array): Int32Array {
    this.spellings.internAll(units, starts, ends, ends);
    return translate(new Int32Array(ends.buffer, ends.byteOffset, ends.length), this.foldSpellings());
  }

  addForm(form: string): number {
    return form ? this.forms.add(form) : NO_WORD;
  }

  /** Stems are worked out only now, all together, while the stemmer's tables are in the processor's cache. */
  get stemOfForm(): Uint32Array {
    if (this.stemmed < this.forms.size) {
      const stems = this.forms.wordsFrom(this.stemmed).map((form) => this.profile.stem(form) || form);
      this.stemIds = withRoom(this.stemIds, this.forms.size);
      this.stemIds.set(this.stems.addAll(packWords(stems)), this.stemmed);
      this.stemmed = this.forms.size;
    }
    return this.stemIds;
  }

  private foldSpellings(): Int32Array {
    if (this.folded < this.spellings.size) {
      const forms = this.spellings.wordsFrom(this.folded).map((spelling) => foldSpelling(spelling, this.profile));
      const ids = this.forms.addAll(packWords(forms.filter(Boolean)));
      let next = 0;
      this.formOfSpelling = withRoom(this.formOfSpelling, this.spellings.size);
      this.formOfSpelling.set(
        forms.map((form) => (form ? ids[next++] : NO_WORD)),
        this.folded,
      );
      this.folded = this.spellings.size;
    }
    return this.formOfSpelling;
  }
}

/** The form of one word as a person types it; empty if it is no word. */
export function foldSpelling(spelling: string, profile: LanguageProfile): string {
  if (PLAIN_WORD.test(spelling)) return profile.fold(spelling);
  const clean = spelling
    .replace(/[\u2018\u2019\u02bc\u1fbd\u1fbf`\u00b4\u2032\u0092]/g, "'")
    .replace(/[-\u2010\u2011\u2e17\u00ac\u00ad\0\u2060\s\u200c-\u200d]/g, '')
    // Old German prints have a small e above the vowel for the umlaut.
    .replace(/(?<=[aou])\u0364/gi, '\u0308')
    .normalize('NFKC');
  if (!/\p{L}/u.test(clean)) return '';
  return profile.fold(profile.tag === 'la' || profile.tag === 'grc' ? clean.replace(STUCK_NUMBER, '') : clean);
}
