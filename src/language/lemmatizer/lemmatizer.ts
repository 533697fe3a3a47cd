import { readShipped } from '../packed-arrays';
import { textOf } from '../word-table';
import { lookUp, type WordMap } from './word-map';

/** As scripts/meaning writes it. Lemmas are numbered from the commonest. */
export interface LemmaFile {
  /** Lemma `i` runs from `lemmaOffsets[i]` to the next: its folded form, a space, and its spelling in a dictionary. */
  lemmaUnits: Uint16Array;
  lemmaOffsets: Uint32Array;
  /** From a form to its lemmas, the likeliest first. */
  formEntries: Uint8Array;
  formBlocks: Uint32Array;
  /** From a folded lemma to its number. */
  headEntries: Uint8Array;
  headBlocks: Uint32Array;
  /** From the ending of a form to pairs of numbers: a lemma's ending, and how many lemmas inflect so. */
  ruleEntries: Uint8Array;
  ruleBlocks: Uint32Array;
  /** The lemmas' endings, with a space between them. */
  endingUnits: Uint16Array;
}

export interface Lemma {
  /** As a dictionary spells it: μῆνις. */
  headword: string;
  folded: string;
}

/** What a language adds to the rules about endings. */
export interface Morphology {
  /** Other spellings under which a form may be known, the likeliest first. */
  respellings(form: string): string[];
  /** Ways to part a form into a simple one and a prefix, with the spellings that the prefix may have in the lemma. */
  compounds(form: string): { prefixes: string[]; simple: string }[];
}

export const SHORTEST_ROOT = 3;
export const LONGEST_ENDING = 9;
/** Each letter more that a form keeps of its lemma makes a guess so many times likelier. */
const ROOT_LETTER_ODDS = 4;
/** Finding another spelling of a whole form counts as a rule that so many lemmas follow. */
const WHOLE_FORM_ODDS = 30;

/** At most 1, and less for rarer lemmas. */
const prior = (number: number) => 1 / (1 + number / 2000);

/** A dictionary of forms, and for the forms that it lacks, rules about endings that were learnt from it. */
export class Lemmatizer {
  private readonly forms: WordMap;
  private readonly heads: WordMap;
  private readonly rules: WordMap;
  private readonly endings: string[];

  constructor(
    private readonly file: LemmaFile,
    private readonly morphology: Morphology,
  ) {
    this.forms = { entries: file.formEntries, blocks: file.formBlocks };
    this.heads = { entries: file.headEntries, blocks: file.headBlocks };
    this.rules = { entries: file.ruleEntries, blocks: file.ruleBlocks };
    this.endings = textOf(file.endingUnits, 0, file.endingUnits.length).split(' ');
  }

  /** Every lemma that the dictionary gives a folded form, the likeliest first. */
  known(form: string): Lemma[] {
    return lookUp(this.forms, form).map((number) => this.lemma(number));
  }

  /** For a form that is not known: the lemma of another spelling of it, or one that its prefix or ending leads to. */
  guess(form: string): Lemma | undefined {
    let best = { number: -1, odds: 0 };
    const consider = ([number]: number[], odds: number) => {
      if (number !== undefined && odds * prior(number) > best.odds) best = { number, odds: odds * prior(number) };
    };
    const spellings = this.morphology.respellings(form);
    const whole = WHOLE_FORM_ODDS * ROOT_LETTER_ODDS ** form.length;
    for (const spelling of spellings) consider(lookUp(this.forms, spelling), whole);
    for (const { prefixes, simple } of best.odds ? [] : this.morphology.compounds(form)) {
      for (const { folded } of this.known(simple))
        for (const prefix of prefixes) consider(lookUp(this.heads, prefix + folded), whole);
    }
    for (const spelling of [form, ...(best.odds ? [] : spellings)]) {
      for (let root = spelling.length; root >= Math.max(SHORTEST_ROOT, spelling.length - LONGEST_ENDING); root--) {
        const rules = lookUp(this.rules, spelling.slice(root));
        for (let at = 0; at < rules.length; at += 2) {
          const odds = rules[at + 1] * ROOT_LETTER_ODDS ** (spelling === form ? root : root - 2);
          if (odds <= best.odds) break;
          consider(lookUp(this.heads, spelling.slice(0, root) + this.endings[rules[at]]), odds);
        }
      }
    }
    return best.odds ? this.lemma(best.number) : undefined;
  }

  private lemma(number: number): Lemma {
    const { lemmaUnits, lemmaOffsets } = this.file;
    const [folded, headword] = textOf(lemmaUnits, lemmaOffsets[number], lemmaOffsets[number + 1]).split(' ');
    return { headword, folded };
  }
}

/** Reads a language's file when it is first needed. */
export function shippedLemmatizer(language: string, morphology: Morphology): () => Lemmatizer {
  let lemmatizer: Lemmatizer | undefined;
  return () => (lemmatizer ??= new Lemmatizer(readShipped(`${language}.lemmas.bin`), morphology));
}
