import { assimilated, plainLetters } from '../profiles/latin/spelling';
import { linesOf, withLatinY, withoutQuantities, type CollatinusFiles } from './files';
import type { Model } from './models';

export interface Lemma {
  /** Without quantities, and with the number that tells homonyms apart: `volo2`. */
  key: string;
  /** With its quantities. */
  headword: string;
  /** The rest of a dictionary's heading: `regis, m.` */
  parts: string;
  gloss: string;
  model: Model;
  radicals: { number: number; text: string }[];
  /** In Collatinus's own sample of texts. */
  frequency: number;
  /** From the supplement of rarer words. */
  isRare: boolean;
}

/** The files spell keys with either of u and v, i and j. */
export const looseKey = (key: string): string =>
  key.replace(/[vjVJ]/g, (letter) => ({ v: 'u', j: 'i', V: 'U', J: 'I' })[letter]!);

function parseGlosses(text?: string): Map<string, string> {
  const glosses = new Map<string, string>();
  for (const line of linesOf(text)) {
    const colon = line.indexOf(':');
    if (colon > 0) glosses.set(looseKey(withoutQuantities(line.slice(0, colon))), line.slice(colon + 1).trim());
  }
  return glosses;
}

/** A line is `key=spellings|model|first radical|second radical|parts|frequency`. */
export function* parseLemmas(files: CollatinusFiles, models: Map<string, Model>): Generator<Lemma> {
  const seen = new Set<string>();
  for (const [list, glossary, isRare] of [
    [files['lemmes.la'], files['lemmes.en'], false],
    [files['lem_ext.la'], files['lem_ext.en'], true],
  ] as const) {
    const glosses = parseGlosses(glossary);
    for (const line of linesOf(list)) {
      const [heading, modelName, first = '', second = '', parts = '', frequency] = withoutQuantities(line).split('|');
      const [key, spellings = key] = heading.split('=');
      const model = models.get(modelName);
      const loose = looseKey(key);
      if (!model || seen.has(loose)) continue;
      seen.add(loose);
      yield {
        key,
        headword: withLatinY(/^[^=|\d]*/.exec(line)![0]),
        parts,
        gloss: glosses.get(loose) ?? '',
        model,
        radicals: radicalsOf(spellings.replace(/\d/g, ''), [first, second], model),
        frequency: Number(frequency) || 0,
        isRare,
      };
    }
  }
}

function radicalsOf(spellings: string, given: string[], model: Model): Lemma['radicals'] {
  const radicals: Lemma['radicals'] = [];
  const file = (number: number, text: string) => {
    // Folded forms have their prefixes assimilated, all but a few such as adsum. The dash stands for any ending.
    const folded = assimilated(`${text}-`).slice(0, -1);
    radicals.push({ number, text });
    if (folded !== text) radicals.push({ number, text: folded });
  };
  given.forEach((texts, i) => {
    if (texts && texts !== '-') for (const text of plainLetters(texts).split(',')) file(i + 1, text);
  });
  for (const spelling of plainLetters(spellings).split(',')) {
    for (const [number, { cut, add }] of model.radicals) {
      if (!given[number - 1]) file(number, spelling.slice(0, Math.max(0, spelling.length - cut)) + add);
    }
  }
  return radicals;
}
