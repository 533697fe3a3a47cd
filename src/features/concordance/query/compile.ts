import { UserError } from '../../../base/user-error';
import { resolveSelection } from '../../../context/selection';
import type { Span } from '../../../language/span';
import { AFTER_PAUSE, BEGINS_SENTENCE } from '../../../language/tokens';
import { foldSpelling } from '../../../language/vocabulary';
import type { Corpus } from '../../../store/corpus';
import type { Lexicon } from '../../../store/lexicon';
import { tidySpelling } from '../../../store/spellings';
import { product, SKIPPED, tooComplex, union, type Branch, type TypedWords } from './parse';
import { hasWildcard, isAnyWord, withPlaceholders, wordPattern } from './wildcards';

/** `form` merges a language's variant spellings, `stem` also its inflections, and `exact` neither. */
export type MatchBy = 'form' | 'stem' | 'exact';

/** The forms that one word of a query stands for. */
export interface FormSet {
  /** 1 for each form in the set, by id. */
  has: Uint8Array;
  /** How many tokens of the language have one of them. */
  count: number;
  stems: number[];
}

export interface Slot {
  /** Null for any word. */
  forms: FormSet | null;
  /** What its spelling must match as well. */
  spelling?: RegExp;
  /** What may stand before it: no punctuation, any within a sentence, or even a sentence's end. */
  follows: 'directly' | 'in sentence' | 'anyhow';
  /** In a gap, and so no part of the match's spelling. */
  isSkipped?: boolean;
}

/** Words in a row. A query matches where one of its patterns does. */
export interface Pattern {
  slots: Slot[];
  /** The runs of slots between its gaps. */
  pieces: Span[];
}

const UNSPACED = /^[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
const LONGEST_PHRASE = 50;
const MOST_DIFFERENT_WORDS = 300;
const MOST_WILDCARD_WORDS = 30;
/** A query may begin to match this many times a token, on average. */
const MOST_ATTEMPTS = 12;

export function assertShortPhrase(words: number): void {
  if (words <= LONGEST_PHRASE) return;
  throw new UserError(`A phrase may have up to ${LONGEST_PHRASE} words. For a longer passage, use Find Intertexts.`);
}

export function formSet({ formCounts, stemOfForm }: Lexicon, isMember: (form: number) => unknown): FormSet {
  const has = new Uint8Array(formCounts.length);
  const stems = new Set<number>();
  let count = 0;
  for (let form = 0; form < has.length; form++) {
    if (!formCounts[form] || !isMember(form)) continue;
    has[form] = 1;
    count += formCounts[form];
    stems.add(stemOfForm[form]);
  }
  return { has, count, stems: [...stems] };
}

function piecesOf(slots: Slot[]): Span[] {
  const pieces: Span[] = [];
  slots.forEach(({ isSkipped }, at) => {
    if (isSkipped) return;
    if (pieces.at(-1)?.end === at) pieces[pieces.length - 1].end++;
    else pieces.push({ start: at, end: at + 1 });
  });
  return pieces;
}

/** Turns typed words into slots, for one language. */
class Compiler {
  private readonly sets = new Map<string, FormSet>();
  private readonly typed = new Map<TypedWords, Slot[][]>();
  private wildcardWords = 0;
  private allWords?: string[];

  constructor(
    private readonly corpus: Corpus,
    private readonly lexicon: Lexicon,
    private readonly by: MatchBy,
  ) {}

  slotsOf(words: Branch[number]): Slot[][] {
    if (words === SKIPPED) return [[{ forms: null, follows: 'in sentence', isSkipped: true }]];
    if (!this.typed.has(words)) this.typed.set(words, this.tokenized(words));
    return this.typed.get(words)!;
  }

  /** The index's own tokenizer reads the query, so the two cannot differ on what a word is. */
  private tokenized({ text: typed, anyForm }: TypedWords): Slot[][] {
    const text = withPlaceholders(typed);
    if (!/\p{L}/u.test(text)) throw new UserError(`“${typed}” has no word in it. Figures are not counted as words.`);
    const { document } = resolveSelection(this.corpus, { text, language: this.lexicon.language });
    const [forms, flags, { starts, lengths }] = [document.forms(), document.flags(), document.tokenOffsets()];
    assertShortPhrase(forms.length);
    const by = anyForm ? 'stem' : this.by;
    const written = (token: number) => tidySpelling(document.text(starts[token], starts[token] + lengths[token]));
    const isJoined = (token: number) => starts[token] === starts[token - 1] + lengths[token - 1];
    const parts: Slot[][][] = [];
    for (let token = 0; token < forms.length; token++) {
      const endsSentence = flags[token] & BEGINS_SENTENCE || /[.!]/.test(text[starts[token] - 2]);
      const isClose = isJoined(token) || (by === 'exact' && !(flags[token] & AFTER_PAUSE));
      const follows = !token ? 'in sentence' : endsSentence ? 'anyhow' : isClose ? 'directly' : 'in sentence';
      let run = written(token);
      if (UNSPACED.test(run)) {
        while (isJoined(token + 1) && UNSPACED.test(written(token + 1))) run += written(++token);
        parts.push(this.cuttings(run, follows));
      } else parts.push([[{ ...this.wordOf(forms[token], run, by), follows }]]);
    }
    return product(parts);
  }

  /** Every way to cut a run of a script without spaces into words of the texts, which may each part it otherwise. */
  private cuttings(run: string, follows: Slot['follows']): Slot[][] {
    const { forms, formCounts, profile } = this.lexicon;
    const from: Slot[][][] = [];
    from[run.length] = [[]];
    for (let start = run.length - 1; start >= 0; start--) {
      const ways = [];
      for (let end = start + 1; end <= run.length; end++) {
        const word = run.slice(start, end);
        const form = forms.find(foldSpelling(word, profile));
        if (!formCounts[form]) continue;
        const slot: Slot = { ...this.wordOf(form, word, this.by), follows: start ? 'directly' : follows };
        ways.push(product([[[slot]], from[end]]));
      }
      from[start] = union(ways);
    }
    return from[0];
  }

  private wordOf(form: number, spelling: string, by: MatchBy): Pick<Slot, 'forms' | 'spelling'> {
    const { lexicon } = this;
    if (isAnyWord(spelling)) return { forms: null };
    const exact = by === 'exact' ? wordPattern(spelling) : undefined;
    // No form tells how its variants are spelt, so an exact wildcard must look at every word.
    if (exact && hasWildcard(spelling)) return { forms: null, spelling: exact };
    const key = `${form} ${by}`;
    if (!this.sets.has(key)) {
      if (this.sets.size >= MOST_DIFFERENT_WORDS) throw tooComplex();
      this.sets.set(key, formSet(lexicon, hasWildcard(spelling) ? this.wildcardTest(form) : this.test(form, by)));
    }
    return { forms: this.sets.get(key)!, spelling: exact };
  }

  private test(form: number, by: MatchBy) {
    const { stemOfForm } = this.lexicon;
    return by === 'stem' ? (each: number) => stemOfForm[each] === stemOfForm[form] : (each: number) => each === form;
  }

  private wildcardTest(form: number) {
    if (++this.wildcardWords > MOST_WILDCARD_WORDS) throw tooComplex();
    const words = (this.allWords ??= this.lexicon.forms.wordsFrom(0));
    const pattern = wordPattern(this.lexicon.forms.word(form));
    return (each: number) => pattern.test(words[each]);
  }
}

/** The patterns that can match in a language, the shortest first. */
export function compileQuery(branches: Branch[], corpus: Corpus, language: string, by: MatchBy): Pattern[] {
  const lexicon = corpus.lexicon(language);
  const compiler = new Compiler(corpus, lexicon, by);
  const all = union(branches.map((branch) => product(branch.map((words) => compiler.slotsOf(words)))));
  for (const slots of all) {
    assertShortPhrase(slots.length);
    if (slots.every(({ forms, spelling }) => !forms && !spelling))
      throw new UserError('Wildcards alone match every word. Give some letters too, as in lov* or the * of.');
  }
  const possible = all.filter((slots) => slots.every(({ forms }) => !forms || forms.count));
  const attempts = possible.reduce((sum, [{ forms }]) => sum + (forms?.count ?? lexicon.tokenCount), 0);
  if (attempts > MOST_ATTEMPTS * Math.max(lexicon.tokenCount, 1e6)) throw tooComplex();
  return possible.sort((a, b) => a.length - b.length).map((slots) => ({ slots, pieces: piecesOf(slots) }));
}
