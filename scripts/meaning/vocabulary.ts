import { profileOf } from '../../src/language/languages';
import { compareText } from '../../src/language/span';
import { CAPITALISED } from '../../src/language/tokens';
import { foldSpelling } from '../../src/language/vocabulary';
import { FORM_MARK } from '../../src/models/meaning/format';
import { sum } from '../../src/numeric/arrays';
import { isAlwaysCapital } from '../../src/models/proper-names';
import type { IndexedDocument } from '../../src/store/document';
import type { Lexicon } from '../../src/store/lexicon';
import { addTo } from './lexica';
import { isListedName } from './names';

export interface Stem {
  stem: string;
  count: number;
  /** How often it has a capital, and a small letter, where either is possible. */
  capitals: number;
  smalls: number;
  /** How many texts have it. */
  texts: number;
  forms: Map<string, number>;
  /** Whether a glossary or the encoder's vocabulary has it. */
  isListed?: boolean;
}

/** A word that is often written small is no name, though God and Hell mostly have capitals. */
export function isName(stem: Stem): boolean {
  const { capitals, smalls } = stem;
  return capitals > 2 * smalls && (smalls < 100 || (capitals > 5 * smalls && isListedName(commonestForm(stem))));
}

export const commonestForm = ({ forms }: Stem): string =>
  [...forms].reduce((best, each) => (each[1] > best[1] ? each : best))[0];

/** About 1 for a word of middling rarity. */
export function idfs(stems: Stem[]): number[] {
  const total = sum(stems.map(({ count }) => count));
  return stems.map(({ count }) => Math.log(total / (count + 20)) / 8);
}

/** Counts the stems of one language, without its stop words. */
export class StemCounts {
  readonly stems = new Map<string, Stem>();
  private readonly profile;
  private readonly casesOfForm = new Map<string, Pick<Stem, 'capitals' | 'smalls'>>();
  private readonly ofSpelling = new Map<string, [form: string, stem: string] | null>();

  constructor(language: string) {
    this.profile = profileOf(language);
  }

  addDocuments(documents: IndexedDocument[], lexicon: Lexicon): void {
    const { size } = lexicon.forms;
    const [counts, capitals, smalls, texts, lastText] = Array.from({ length: 5 }, () => new Uint32Array(size));
    documents.forEach((document, index) => {
      const [forms, flags] = [document.forms(), document.flags()];
      for (let token = 0; token < forms.length; token++) {
        const form = forms[token];
        counts[form]++;
        if (!(flags[token] & CAPITALISED)) smalls[form]++;
        else if (!isAlwaysCapital(flags[token])) capitals[form]++;
        if (lastText[form] <= index) texts[form]++;
        lastText[form] = index + 1;
      }
    });
    lexicon.forms.wordsFrom(0).forEach((form, id) => {
      if (!counts[id] || this.profile.stopWords.has(form)) return;
      const stem = this.add(form, lexicon.stems.word(lexicon.stemOfForm[id]), counts[id]);
      if (!this.casesOfForm.has(form)) this.casesOfForm.set(form, { capitals: 0, smalls: 0 });
      for (const cases of [stem, this.casesOfForm.get(form)!]) {
        cases.capitals += capitals[id];
        cases.smalls += smalls[id];
      }
      stem.texts = Math.max(stem.texts, texts[id]);
    });
  }

  /** The forms and stems of a text's words that are not stop words. */
  wordsOf(text: string): [form: string, stem: string][] {
    return (text.match(/[\p{L}\p{M}]+(?:['’][a-z]+)?/gu) ?? []).flatMap((spelling) => {
      if (!this.ofSpelling.has(spelling)) {
        const form = foldSpelling(spelling, this.profile);
        const isWord = form.length > 1 && !this.profile.stopWords.has(form);
        const key = this.stems.has(FORM_MARK + form) ? FORM_MARK + form : this.profile.stem(form) || form;
        this.ofSpelling.set(spelling, isWord ? [form, key] : null);
      }
      const word = this.ofSpelling.get(spelling);
      return word ? [word] : [];
    });
  }

  add(form: string, text: string, count: number): Stem {
    const stem = this.stems.get(text) ?? { stem: text, count: 0, capitals: 0, smalls: 0, texts: 0, forms: new Map() };
    this.stems.set(text, stem);
    stem.count += count;
    addTo(stem.forms, form, count);
    return stem;
  }

  /** Counts a form apart from its stem. */
  split(stem: Stem, form: string): void {
    const [count, cases] = [stem.forms.get(form)!, this.casesOfForm.get(form)!];
    Object.assign(this.add(form, FORM_MARK + form, count), { ...cases, texts: stem.texts });
    stem.capitals -= cases.capitals;
    stem.smalls -= cases.smalls;
    stem.forms.delete(form);
    stem.count -= count;
    this.ofSpelling.clear();
  }

  /** Parts the forms that are names from a stem that is also a common word's: Aeneas from aeneus, of bronze. */
  splitNames(): void {
    for (const stem of [...this.stems.values()]) {
      const isMostly = (one: 'capitals' | 'smalls', other: typeof one) => (form: string) =>
        this.casesOfForm.get(form)![one] > Math.max(8, 2 * this.casesOfForm.get(form)![other]);
      const forms = [...stem.forms.keys()];
      if (!forms.some(isMostly('smalls', 'capitals')) || stem.capitals > 5 * stem.smalls) continue;
      for (const form of forms.filter(isMostly('capitals', 'smalls'))) this.split(stem, form);
    }
  }

  /** The commonest first. */
  chosen(test: (stem: Stem) => boolean): Stem[] {
    return [...this.stems.values()].filter(test).sort((a, b) => b.count - a.count || compareText(a.stem, b.stem));
  }
}
