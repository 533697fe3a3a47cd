import { LetterTree } from '../letter-tree';
import { headsOf, wordsOf } from '../word-lists';
import { guessStem } from './guess';
import { irregularForms } from './irregular';
import { allStems, type Paradigm } from './paradigms';
import { assimilated } from './spelling';
import { FUNCTION_WORDS } from './stop-words';

/** The shapes of each prefix. Capitals are letters that must follow: aC is the ac of accedo. */
const PREFIXES =
  headsOf(`ab absC absT aM aUE aUO aUU, ad acC acQ afF agG alL anN apP arR asS atT aS, ante, circum, con com colL corR coH coE coA coO,
  de, dis di difF, ex e efF, in imM imP imB ilL irR, inter, intro, ob ocC ofF opP oM, per, prae, praeter, pro, re red,
  sub sucC sufF sugG sumM supP surR, sus, super, trans tra`);

/** Two readings of a form are compared by this, lowest first: then by the order of the tables. */
const RARE = 1 << 20;
const NO_READING = Infinity;

interface Entry {
  lemma: string;
  paradigm: number;
  order: number;
  alone: boolean;
  prefixed: boolean;
}

/** Takes a form apart into a prefix, a stem of the tables and an ending that the stem's paradigm allows. */
class Parser {
  readonly lemmas = new Set<string>();
  private readonly whole = new Map<string, string>();
  private readonly stems = new LetterTree<Entry[]>('a');
  /** For each ending, a bit for each paradigm. */
  private readonly endings = new LetterTree<{ usual: number; rare: number }>('a');
  private readonly prefixes = new LetterTree<{ prefix: string; length: number }[]>('a');
  /** The paradigms that allow the ending from each position of the word in hand. */
  private readonly usualFrom = new Int32Array(LONGEST_ENDING + 1);
  private readonly rareFrom = new Int32Array(LONGEST_ENDING + 1);

  constructor() {
    for (const row of [...irregularForms().map(wordsOf), ...FUNCTION_WORDS.map((word) => [word])]) {
      this.lemmas.add(row[0]);
      for (const form of row.map(assimilated)) if (!this.whole.has(form)) this.whole.set(form, row[0]);
    }
    const bits = new Map<Paradigm, number>();
    for (const [order, { text, paradigm, lemma, alone, prefixed }] of allStems().entries()) {
      this.lemmas.add(lemma);
      if (!bits.has(paradigm)) bits.set(paradigm, 1 << bits.size);
      // Field by field: spread objects differ in shape, which slows every reading of them.
      const entry = { lemma, paradigm: bits.get(paradigm)!, order, alone, prefixed };
      this.stems.update(text, (entries = []) => [...entries, entry]);
    }
    for (const [paradigm, bit] of bits) {
      for (const kind of ['usual', 'rare'] as const) {
        for (const ending of paradigm[kind]?.match(/\S+/g) ?? []) {
          this.endings.updateEnding(ending.replace('-', ''), (allowed = { usual: 0, rare: 0 }) => {
            allowed[kind] |= bit;
            return allowed;
          });
        }
      }
    }
    for (const [shape, prefix] of PREFIXES) {
      const { length } = shape.replace(/[A-Z]/g, '');
      this.prefixes.update(shape.toLowerCase(), (others = []) => [...others, { prefix, length }]);
    }
  }

  lemmaOf(form: string): string | undefined {
    const whole = this.whole.get(form) ?? (form.endsWith('que') && this.whole.get(form.slice(0, -3)));
    if (whole) return whole;
    this.findEndings(form);
    let lemma = this.lemmaFrom(form, 0);
    if (lemma) return lemma;
    // The longest prefix wins: redemit is red-emit, not re-demit.
    for (let at = 0, node = 0; at < form.length && (node = this.prefixes.next(node, form.charCodeAt(at))); at++) {
      const prefixes = this.prefixes.valueAt(node);
      if (!prefixes) continue;
      for (const { prefix, length } of prefixes) {
        const verb = this.lemmaFrom(form, length);
        if (verb) lemma = compound(prefix, verb);
      }
    }
    return lemma;
  }

  private findEndings(form: string): void {
    for (let length = 0, node = 0; length <= LONGEST_ENDING; length++) {
      const allowed = node || !length ? this.endings.valueAt(node) : undefined;
      this.usualFrom[length] = allowed?.usual ?? 0;
      this.rareFrom[length] = allowed?.rare ?? 0;
      if (length >= form.length) node = 0;
      else if (node || !length) node = this.endings.next(node, form.charCodeAt(form.length - 1 - length));
    }
  }

  private lemmaFrom(form: string, start: number): string | undefined {
    let best = NO_READING;
    let lemma: string | undefined;
    for (let at = start, node = 0; at < form.length && (node = this.stems.next(node, form.charCodeAt(at))); at++) {
      const rest = form.length - at - 1;
      if (rest > LONGEST_ENDING || !(this.usualFrom[rest] | this.rareFrom[rest])) continue;
      const entries = this.stems.valueAt(node);
      if (!entries) continue;
      for (const entry of entries) {
        if (!(start ? entry.prefixed : entry.alone)) continue;
        const rarity =
          this.usualFrom[rest] & entry.paradigm ? 0 : this.rareFrom[rest] & entry.paradigm ? RARE : NO_READING;
        if (rarity + entry.order >= best) continue;
        best = rarity + entry.order;
        lemma = entry.lemma;
      }
    }
    return lemma;
  }
}

const LONGEST_ENDING = 12;

/** The present that a verb has in compounds, where its other stems are unchanged: accepit is from accipio. */
const IN_COMPOUNDS = headsOf(`cipio capio, ficio facio, icio iacio iicio, tineo teneo, hibeo habeo, igo ago, rigo rego,
  cido cado caedo, fringo frango, primo premo, imo emo, quiro quaero, cludo claudo, lido laedo, sideo sedeo sido, ripio rapio,
  gredior gradior, spergo spargo, cerpo carpo, silio salio, stituo statuo, ticeo taceo, cumbo cubo`);

function compound(prefix: string, simple: string): string {
  const verb = IN_COMPOUNDS.get(simple) ?? simple;
  if (prefix === 'ex' && !/^(?:[aeiohcpqst]|u[^aeiou])/.test(verb)) prefix = verb[0] === 'f' ? 'ef' : 'e';
  else if (prefix === 'ab' && /^[mu](?!t|r)/.test(verb)) prefix = 'a';
  else if (prefix === 'dis' && !/^(?:[cpqt]|s[aeiou])/.test(verb)) prefix = verb[0] === 'f' ? 'dif' : 'di';
  else if (prefix === 're' && /^[aeiou](?![aeiou])/.test(verb) && verb !== 'icio') prefix = 'red';
  return assimilated(prefix + verb);
}

let parser: Parser | undefined;

/** The lemma of a form where the tables know it, else what is left without its ending. Enclitics are dropped. */
export function stemLatin(form: string): string {
  parser ??= new Parser();
  const lemma = parser.lemmaOf(form);
  if (lemma) return lemma;
  if (form.endsWith('que') && form.length > 3) return stemLatin(form.slice(0, -3));
  // Far more words end in these than have them as enclitics, so the rest must be a known word.
  const mayHaveEnclitic = /(?:[aeimorst]ue|[cmst]ne|[amo]st)$/.test(form);
  const host = mayHaveEnclitic && parser.lemmaOf(form.slice(0, -2));
  if (host) return host;
  // The form is not one of that lemma's, however its stem is spelt: uis(io) is not uis.
  const stem = guessStem(form);
  return parser.lemmas.has(stem) ? `${stem}-` : stem;
}
