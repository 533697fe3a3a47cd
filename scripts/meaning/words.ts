import { readConfig, TOKENIZER_FILE } from '../../src/models/encoder/model-folder';
import { profileOf } from '../../src/language/languages';
import { align, type Bag } from './align';
import { splitUnlikeForms } from './english';
import { addTo, append, folderFor, lexiconRows, readGlosses, type Ancient } from './lexica';
import { corpusOf, TEXTS, type Folders } from './texts';
import { translationsOf } from './translations';
import { StemCounts, type Stem } from './vocabulary';

/** What a glossary says about a word, rather than what the word means. */
const REMARKS =
  /\([^)]*\)|\b(?:abbrev|acc|act|adj|adv|comp|dat|dim|esp|etc|fem|fig|gen|inf|intr|masc|metaph|mid|neut|part|pass|perf|pl|plur|sg|sing|subst|sup|trans|usu)\./g;
/** Each sense of a gloss counts so much less than the one before. */
const LATER_SENSE = 0.8;

export interface AncientWords {
  stems: Stem[];
  /** For each stem: the English words of its glosses, which add up to 1, and how often each translates it. */
  glossed: Bag[];
  rendered: Bag[];
  /** The translations, as rows of the two languages. */
  pairs: [number[], number[]][];
}

async function counted(folders: Folders, language: keyof typeof TEXTS): Promise<StemCounts> {
  const counts = new StemCounts(language);
  for (const name of TEXTS[language]) {
    const corpus = await corpusOf(folders, name);
    const documents = corpus.documents.filter(({ info }) => info.language === language);
    counts.addDocuments(documents, corpus.lexicon(language));
  }
  return counts;
}

/** The English stems of each ancient stem's glosses. Homonyms count by how common they are. */
function glossesByStem(data: string, language: Ancient, counts: StemCounts, english: StemCounts) {
  const [fold, profile] = [folderFor(language), profileOf(language)];
  const uses = new Map<string, number>();
  for (const [, lemma, count] of lexiconRows(data, language, 'treebank-lemmas'))
    addTo(uses, lemma.replace(/\d/, ''), Number(count));
  const listed = new Set(lexiconRows(data, language, 'wiktionary-lemmas').map(([, lemma]) => lemma));
  const bags = new Map<string, Map<string, number>>();
  const headwords = new Map<string, string[]>();
  const glosses = readGlosses(data, language);
  for (const headword of glosses.keys()) {
    const form = fold(headword);
    // A Greek stem is a lemma, and may also be a form of a commoner one.
    if (form && !profile.stopWords.has(form))
      append(headwords, language === 'grc' ? form : profile.stem(form), headword);
  }
  for (const [stem, each] of headwords) {
    const bag = new Map<string, number>();
    for (const headword of each) {
      const isCapital = /^\p{Lu}/u.test(headword);
      if (!counts.stems.has(stem) && (uses.has(headword) || listed.has(headword) || language === 'la'))
        counts.add(fold(headword), stem, 0)[isCapital ? 'capitals' : 'smalls']++;
      const weight = Math.sqrt(1 + (uses.get(headword) ?? 0));
      glosses.get(headword)!.forEach((gloss, homonym) => {
        const senses = (gloss.replace(REMARKS, '').trim() || gloss)
          .split(/[,;:]/)
          .map((sense) => english.wordsOf(sense));
        senses.forEach((words, index) => {
          for (const [form, word] of words) {
            addTo(bag, word, (weight * LATER_SENSE ** index) / (words.length * (1 + homonym)));
            if (counts.stems.has(stem)) Object.assign(english.add(form, word, 1), { isListed: true }).texts += 2;
          }
        });
      });
    }
    bags.set(stem, bag);
  }
  return bags;
}

/** The words that get a vector, and what the glossaries and translations say of the ancient ones. */
export async function gatherWords(folders: Folders) {
  const english = await counted(folders, 'en');
  await splitUnlikeForms(english, folders);
  const { vocab } = readConfig(folders.encoder, TOKENIZER_FILE).model as { vocab: Record<string, number> };
  // The texts are old, and a scholar describes a scene in today's words.
  for (const piece of Object.keys(vocab).filter((piece) => /^[a-z]{3,}$/.test(piece)))
    for (const [form, stem] of english.wordsOf(piece))
      Object.assign(english.add(form, stem, 1), form.length > 4 && { isListed: true }).texts += 2;

  const gathered = [];
  for (const language of ['grc', 'la'] as const) {
    const counts = await counted(folders, language);
    counts.splitNames();
    const pairs = translationsOf(folders.data, language).map(([original, translation]) => [
      counts.wordsOf(original).map(([form, stem]) => counts.add(form, stem, Number(language === 'grc')).stem),
      english.wordsOf(translation).map(([form, stem]) => english.add(form, stem, 1).stem),
    ]);
    for (const stem of new Set(pairs.flatMap(([, words]) => words))) english.stems.get(stem)!.texts++;
    gathered.push({ counts, pairs, glosses: glossesByStem(folders.data, language, counts, english) });
  }

  const en = english.chosen((stem) => /^=?[a-z']{2,}$/.test(stem.stem) && stem.texts >= (stem.count < 5 ? 2 : 3));
  const englishRows = new Map(en.map(({ stem }, row) => [stem, row]));
  const [grc, la] = gathered.map(({ counts, pairs, glosses }): AncientWords => {
    const stems = counts.chosen(({ stem, count }) => count >= 3 || Boolean(glosses.get(stem)?.size));
    const rows = new Map(stems.map(({ stem }, row) => [stem, row]));
    const glossed = stems.map(({ stem }): Bag => {
      const known = [...(glosses.get(stem) ?? [])].filter(([word]) => englishRows.has(word));
      const total = known.reduce((sum, [, weight]) => sum + weight, 0);
      return new Map(known.map(([word, weight]) => [englishRows.get(word)!, weight / total]));
    });
    const rowPairs = pairs.map(([original, translation]): [number[], number[]] => [
      original.flatMap((stem) => rows.get(stem) ?? []),
      translation.flatMap((stem) => englishRows.get(stem) ?? []),
    ]);
    return { stems, glossed, rendered: align(rowPairs, glossed, en.length), pairs: rowPairs };
  });
  const englishRowsOf = (text: string) => english.wordsOf(text).flatMap(([, stem]) => englishRows.get(stem) ?? []);
  return { en, grc, la, englishRowsOf };
}
