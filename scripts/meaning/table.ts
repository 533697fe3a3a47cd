import { shuffle } from 'simple-statistics';
import { lemmatizerOf } from '../../src/language/lemmatizer/languages';
import { packWords } from '../../src/language/word-table';
import { DIMENSIONS, INCIDENTAL, NAME, SCALE, WEIGHT_SCALE, type TableFile } from '../../src/models/meaning/format';
import { sum } from '../../src/numeric/arrays';
import { seededRandom } from '../../src/numeric/random';
import { addScaled, normalise } from '../../src/numeric/vectors';
import type { Bag } from './align';
import { contrast, type Example } from './contrast';
import { englishVectors, incidental } from './english';
import { surrounded, translated } from './examples';
import { centre } from './linear';
import { drawTogether, identityOf } from './names';
import { sampleSentences } from './sentences';
import { rowTexts, type Folders } from './texts';
import { commonestForm, idfs, isName, type Stem } from './vocabulary';
import { gatherWords, type AncientWords } from './words';

/** Translations give at most this share of a word's first vector, and half of that after so many sightings. */
const RENDERED = { share: 0.7, sightings: 4 };
/** Without a gloss, a word is kept if translations or its company say enough of it. */
const ENOUGH = { sightings: 2, count: 40 };
/** Batches of translations, and of one language's own texts. */
const BATCHES = { grc: [600, 300], la: [900, 1200], en: [0, 700] };

/** A word that was aligned once or twice with another is mostly an accident. */
const trusted = (rendered: Bag): Bag => new Map([...rendered].map(([row, count]) => [row, count ** 2 / (count + 1)]));

function firstVectors({ stems, glossed, rendered }: AncientWords, english: Float32Array[], weights: number[]) {
  const sumOf = (bag: Bag, power: number) => {
    const vector = new Float32Array(DIMENSIONS);
    for (const [row, share] of bag) addScaled(vector, english[row], share ** power * Math.sqrt(weights[row]));
    return normalise(vector);
  };
  const vectors = stems.map((_, row) => {
    const bag = trusted(rendered[row]);
    const sightings = sum(bag.values());
    const share = (RENDERED.share * sightings) / (sightings + RENDERED.sightings);
    return addScaled(sumOf(glossed[row], 1), sumOf(bag, 0.7), share / (1 - share));
  });
  centre(vectors, trustOf(stems));
  return vectors;
}

const trustOf = (stems: Stem[]) => stems.map(({ count }) => Math.sqrt(count + 1));

/** The English name that most translations give an ancient one, or that is all of its gloss. */
function englishNameOf({ glossed, rendered }: AncientWords, row: number, en: Stem[]): string | undefined {
  const bag = sum(rendered[row].values()) >= ENOUGH.sightings ? rendered[row] : glossed[row];
  const [best] = [...bag].find(([, count]) => count > (bag === glossed[row] ? 0.9 : 0.5) * sum(bag.values())) ?? [];
  return best !== undefined && isName(en[best]) ? commonestForm(en[best]) : undefined;
}

const isWellKnown = ({ stems, glossed, rendered }: AncientWords, row: number) =>
  glossed[row].size || stems[row].count >= ENOUGH.count || sum(rendered[row].values()) >= ENOUGH.sightings;

function nominativeOf(language: string, stem: Stem): string {
  const form = commonestForm(stem);
  return (
    lemmatizerOf(language)
      ?.known(form)
      .find(({ headword }) => /^\p{Lu}/u.test(headword))?.folded ?? form
  );
}

function tableFile(stems: Stem[], vectors: Float32Array[], isIncidental: boolean[], rows: number[]) {
  const keys = packWords(rows.map((row) => stems[row].stem));
  const weights = idfs(stems);
  const packed = new Int8Array(rows.length * DIMENSIONS);
  rows.forEach((row, index) =>
    packed.set(
      vectors[row].map((value) => Math.round(SCALE * value)),
      index * DIMENSIONS,
    ),
  );
  return {
    keyUnits: keys.units,
    keyOffsets: keys.offsets,
    vectors: packed,
    weights: Uint8Array.from(rows, (row) => Math.min(255, Math.round(WEIGHT_SCALE * weights[row]))),
    flags: Uint8Array.from(rows, (row) =>
      isName(stems[row]) ? NAME | INCIDENTAL : isIncidental[row] ? INCIDENTAL : 0,
    ),
  };
}

export async function buildTable(folders: Folders): Promise<Record<string, TableFile>> {
  const { en, grc, la, englishRowsOf } = await gatherWords(folders);
  const stems = { en, grc: grc.stems, la: la.stems };
  const texts = {
    en: await rowTexts(folders, 'en', en),
    grc: await rowTexts(folders, 'grc', grc.stems),
    la: await rowTexts(folders, 'la', la.stems),
  };
  const sentences = sampleSentences(folders, texts.en, en.map(isName));
  const english = await englishVectors(
    folders,
    en,
    sentences.map((text) => ({ text, rows: englishRowsOf(text) })),
  );
  const vectors = { en: english, grc: firstVectors(grc, english, idfs(en)), la: firstVectors(la, english, idfs(en)) };

  const random = seededRandom(1);
  const firstRows = { en: 0, grc: en.length, la: en.length + grc.stems.length };
  const languages = ['en', 'grc', 'la'] as const;
  const plan = languages.flatMap((language) => {
    const words = { en: undefined, grc, la }[language];
    const sources = [
      translated(words?.pairs ?? [], firstRows[language], random),
      surrounded(texts[language], stems[language].map(isName), firstRows[language], words ? [4, 6] : [6, 15], random),
    ];
    return sources.flatMap((source, index) => Array<() => Example[]>(BATCHES[language][index]).fill(source));
  });
  function* batches() {
    for (const source of shuffle(plan, random)) yield source();
  }
  contrast(
    languages.flatMap((language) => vectors[language]),
    languages.flatMap((language) => idfs(stems[language])),
    batches(),
  );

  const named = languages.map((language) => {
    const words = { en: undefined, grc, la }[language];
    centre(vectors[language], trustOf(stems[language]));
    return stems[language].map((stem, row) => ({
      identity: isName(stem)
        ? identityOf((words && englishNameOf(words, row, en)) ?? nominativeOf(language, stem))
        : '',
      vector: vectors[language][row],
      count: stem.count,
    }));
  });
  drawTogether(named.flat().filter(({ identity }) => identity));
  const identities = [...new Set(['', ...named.flat().map(({ identity }) => identity)])];
  const numbers = new Map(identities.map((identity, number) => [identity, number]));

  const files = languages.map((language, index) => {
    const words = { en: undefined, grc, la }[language];
    const rows = [...stems[language].keys()].filter((row) => !words || isWellKnown(words, row));
    const identities = Uint16Array.from(rows, (row) => numbers.get(named[index][row].identity)!);
    return [
      language,
      { ...tableFile(stems[language], vectors[language], words ? [] : incidental(en), rows), identities },
    ];
  });
  return Object.fromEntries(files);
}
