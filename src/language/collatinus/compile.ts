import { foldLatin } from '../profiles/latin/spelling';
import { WordTable, type PackedWords } from '../word-table';
import { linesOf, withoutQuantities, type CollatinusFiles } from './files';
import { looseKey, parseLemmas } from './lemmas';
import { parseModels, type Model } from './models';
import { sensesOf, type Senses } from './senses';

/** The lexicon in a shape that is quick to save and to load. Lemmas are numbered from the commonest. */
export interface CompiledLexicon {
  keys: PackedWords;
  /** For each lemma, its headword, parts and gloss on a line each, in UTF-8. */
  entries: { bytes: Uint8Array; bounds: Uint32Array };
  /** The first letter of each lemma's part of speech, or 0. */
  partsOfSpeech: Uint8Array;
  /** From this lemma on, they are from the supplement. */
  firstRare: number;
  radicals: PackedWords;
  /** The uses of radical `r` run from `bounds[r]` to `bounds[r + 1]`: a lemma, and the set of endings that it takes. */
  uses: { bounds: Uint32Array; lemmas: Uint32Array; endingSets: Uint16Array };
  /** The sets that each ending is in. */
  endings: Map<string, Set<number>>;
  irregular: Map<string, number[]>;
  senses: Senses;
}

export function compileLexicon(files: CollatinusFiles): CompiledLexicon {
  const lemmas = [...parseLemmas(files, parseModels(files['modeles.la']))].sort(
    (a, b) => Number(a.isRare) - Number(b.isRare) || b.frequency - a.frequency,
  );
  const { endings, setOf } = endingSets();
  const keys = new WordTable();
  const radicals = new WordTable();
  const uses = lemmas
    .flatMap(({ key, model, radicals: own }) => {
      const lemma = keys.add(key);
      return own.map(({ number, text }) => ({ radical: radicals.add(text), lemma, set: setOf(model, number) }));
    })
    .sort((a, b) => a.radical - b.radical);
  const bounds = new Uint32Array(radicals.size + 1);
  uses.forEach(({ radical }, use) => (bounds[radical + 1] = use + 1));

  const texts = lemmas.map(({ headword, parts, gloss }) => `${headword}\n${parts}\n${gloss}`);
  const textBounds = new Uint32Array(texts.length + 1);
  texts.forEach((text, lemma) => (textBounds[lemma + 1] = textBounds[lemma] + Buffer.byteLength(text)));

  const lemmaOfKey = new Map(lemmas.map(({ key }, lemma) => [looseKey(key), lemma]));
  const irregular = new Map<string, number[]>();
  for (const line of linesOf(files['irregs.la'])) {
    const [spelling, key = ''] = withoutQuantities(line).split(':');
    const form = foldLatin(spelling.replace('*', ''));
    const lemma = lemmaOfKey.get(looseKey(key));
    if (lemma !== undefined) irregular.set(form, [...(irregular.get(form) ?? []), lemma]);
  }

  return {
    keys: keys.packed(),
    entries: { bytes: new TextEncoder().encode(texts.join('')), bounds: textBounds },
    partsOfSpeech: Uint8Array.from(lemmas, ({ model }) => model.partOfSpeech.charCodeAt(0)),
    firstRare: lemmas.filter(({ isRare }) => !isRare).length,
    radicals: radicals.packed(),
    uses: {
      bounds,
      lemmas: Uint32Array.from(uses, ({ lemma }) => lemma),
      endingSets: Uint16Array.from(uses, ({ set }) => set),
    },
    endings,
    irregular,
    senses: sensesOf(lemmas),
  };
}

/** Numbers each radical of each model as it is asked for, and files its endings under that number. */
function endingSets() {
  const endings = new Map<string, Set<number>>();
  const sets = new Map<Model, number[]>();
  let count = 0;
  function setOf(model: Model, radical: number): number {
    if (!sets.has(model)) sets.set(model, []);
    const own = sets.get(model)!;
    if (own[radical] !== undefined) return own[radical];
    for (const { text } of model.endings.filter((ending) => ending.radical === radical)) {
      endings.set(text, (endings.get(text) ?? new Set<number>()).add(count));
    }
    return (own[radical] = count++);
  }
  return { endings, setOf };
}
