import { withRoom } from '../numeric/arrays';
import type { LanguageProfile } from './profile';
import { textOf, WordTable } from './word-table';

export const NO_WORD = -1;

const PLAIN_WORD = /^[A-Za-z]+$/;

/** Spelling → form → stem for one language, each worked out once. */
export class Vocabulary {
  readonly forms = new WordTable();
  readonly stems = new WordTable();
  stemOfForm = new Uint32Array(256);
  private readonly spellings = new WordTable();
  private formOfSpelling = new Int32Array(256);

  constructor(readonly profile: LanguageProfile) {}

  /** The form of the word spelt by `units` from `start` to `end`, or NO_WORD for a bare number. */
  formAt(units: Uint16Array, start: number, end: number, hash?: number): number {
    const known = this.spellings.size;
    const spelling = this.spellings.intern(units, start, end, hash);
    if (spelling === known) {
      this.formOfSpelling = withRoom(this.formOfSpelling, known + 1);
      this.formOfSpelling[spelling] = this.addForm(foldSpelling(textOf(units, start, end), this.profile));
    }
    return this.formOfSpelling[spelling];
  }

  addForm(form: string): number {
    if (!form) return NO_WORD;
    const known = this.forms.size;
    const id = this.forms.add(form);
    if (id === known) {
      this.stemOfForm = withRoom(this.stemOfForm, known + 1);
      this.stemOfForm[id] = this.stems.add(this.profile.stem(form) || form);
    }
    return id;
  }
}

/** The form of one word as a person types it; empty if it is no word. */
export function foldSpelling(spelling: string, profile: LanguageProfile): string {
  if (PLAIN_WORD.test(spelling)) return profile.fold(spelling);
  const clean = spelling
    .replace(/[\u2018\u2019\u02bc\u1fbd\u1fbf`\u00b4\u2032\u0092]/g, "'")
    .replace(/[-\u2010\u2011\u00ac\u00ad\0\u2060\s\u200c-\u200d]/g, '')
    .normalize('NFKC');
  return /\p{L}/u.test(clean) ? profile.fold(clean) : '';
}
