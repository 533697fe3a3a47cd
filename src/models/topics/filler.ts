import { wordsOf } from '../../language/profiles/word-lists';
import type { Span } from '../../language/span';
import { AFTER_PAUSE, BEGINS_PARAGRAPH, CAPITALISED } from '../../language/tokens';
import { foldSpelling } from '../../language/vocabulary';
import type { IndexedDocument } from '../../store/document';
import type { Lexicon } from '../../store/lexicon';

/** Speech tags, forms of address, the small change of talk and the words of headings, which tell how a text is set out and not what it is about. */
const FRAMING: Record<string, string> = {
  en: `said says say saying saith quoth asked replied answered cried exclaimed returned rejoined remarked continued added
    murmured muttered whispered repeated inquired enquired retorted interrupted responded resumed
    mr mrs ms messrs dr sir madam madame ma'am mademoiselle monsieur mme esq st ladyship lordship
    tell tells told telling ask asks know knows knew think thinks suppose want wants wanted get gets got getting going like really
    chapter ii iii iv vi vii viii ix xi xii xiii xiv xv xvi xvii xviii xix xx enter exit exeunt`,
  la: 'inquit inquam inquis ait aiunt dixit dicit dicens respondit',
  grc: 'εφη φησι φησιν ειπε ειπεν λεγει προσεφη προσεειπε προσεειπεν προσηυδα φατο εφατο',
  fr: 'dit répondit reprit demanda écria ajouta monsieur madame mademoiselle mme mlle chapitre',
  de: 'sagte sprach fragte antwortete erwiderte rief herr herrn fräulein kapitel',
  it: 'disse rispose chiese domandò esclamò signor signore signora capitolo',
  es: 'dijo respondió preguntó exclamó contestó don doña señor señora capítulo',
};

/** These are subjects in some corpora, as the Lord is in sermons, and titles where they often stand before a name. */
const MAYBE_TITLES = new Set(
  wordsOf('lord lady miss master captain colonel major doctor professor aunt uncle cousin squire count frau'),
);
const TITLE_SHARE = 0.3;
const LONGEST_HEADING = 14;

/** A document's tokens without a publisher's boilerplate. */
export type BodyOf = (document: IndexedDocument) => Span;

/** In place of a form, for a token that takes no part. */
export const NO_FORM = 2 ** 32 - 1;

/** The forms that frame speech or name a rank in these tokens. `total` counts each form among them. */
export function framingWords(
  { forms, flags }: { forms: Uint32Array; flags: Uint8Array },
  total: Uint32Array,
  { forms: table, profile }: Lexicon,
): Set<string> {
  const beforeName = new Uint32Array(total.length);
  for (let token = 0; token + 1 < forms.length; token++) {
    const areCapitals = flags[token] & flags[token + 1] & CAPITALISED && !(flags[token + 1] & AFTER_PAUSE);
    if (areCapitals && forms[token] !== NO_FORM) beforeName[forms[token]]++;
  }
  const titles = [...MAYBE_TITLES].filter(
    (word) => beforeName[table.find(word)] > TITLE_SHARE * total[table.find(word)],
  );
  return new Set([...wordsOf(FRAMING[profile.tag] ?? '').map((word) => foldSpelling(word, profile)), ...titles]);
}

/** A document's forms, with NO_FORM outside `body` and in headings: short paragraphs in which most words have a capital. */
export function formsOfBody(document: IndexedDocument, body: Span): Uint32Array {
  const [forms, flags] = [document.forms().slice(), document.flags()];
  forms.fill(NO_FORM, 0, body.start).fill(NO_FORM, body.end);
  if (!document.info.ordered) return forms;
  for (let token = 1, first = 0, capitals = 1; token < flags.length; token++) {
    if (flags[token] & BEGINS_PARAGRAPH) {
      if (token - first <= LONGEST_HEADING && capitals > 0.6 * (token - first)) forms.fill(NO_FORM, first, token);
      [first, capitals] = [token, 0];
    }
    capitals += flags[token] & CAPITALISED;
  }
  return forms;
}

/** Puts NO_FORM wherever one of the forms marked in `names` has a capital. */
export function blankNames(forms: Uint32Array, flags: Uint8Array, names: Uint8Array): void {
  for (let token = 0; token < forms.length; token++) {
    if (flags[token] & CAPITALISED && forms[token] !== NO_FORM && names[forms[token]]) forms[token] = NO_FORM;
  }
}
