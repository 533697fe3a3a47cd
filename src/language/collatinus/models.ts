import { plainLetters } from '../profiles/latin/spelling';
import { linesOf, withoutQuantities } from './files';

interface Ending {
  /** The number of a case, person, tense and so on. */
  slot: number;
  radical: number;
  text: string;
}

/** A pattern of inflection, from modeles.la, whose opening comment describes the format. */
export interface Model {
  partOfSpeech: string;
  /** By number: how to get a radical from the headword, by cutting letters off and adding others. */
  radicals: Map<number, { cut: number; add: string }>;
  endings: Ending[];
}

const plain = (text: string) => plainLetters(withoutQuantities(text)).replace(/[-\d]/g, '');

/** `1-3,7` */
const slotsOf = (ranges: string) =>
  ranges.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: Math.min(last - first + 1, 1000) || 0 }, (_, i) => first + i);
  });

export function parseModels(text: string): Map<string, Model> {
  const constants = new Map<string, string>();
  const definitions: { name: string; fields: string[][] }[] = [];
  for (const line of linesOf(text)) {
    const fields = line.split(':').map((field) => field.trim());
    if (line[0] === '$') constants.set(line.split('=')[0], line.split('=')[1] ?? '');
    else if (fields[0] === 'modele') definitions.push({ name: fields[1], fields: [] });
    else definitions.at(-1)?.fields.push(fields);
  }
  // What stands before a constant goes before each of its endings.
  const expand = (list: string) =>
    list.replace(/([^;,$]*)(\$\w+)/g, (_, before: string, name: string) =>
      (constants.get(name) ?? '').replace(/[^;,]+/g, (ending) => before + ending),
    );
  const models = new Map<string, Model>();
  for (const { name, fields } of definitions) {
    const parent = models.get(fields.find(([key]) => key === 'pere')?.[1] ?? '');
    models.set(name, modelOf(fields, parent, expand));
  }
  return models;
}

function modelOf(fields: string[][], parent: Model | undefined, expand: (list: string) => string): Model {
  const all = (wanted: string) => fields.filter(([key]) => key === wanted).map((field) => field.slice(1));

  const radicals = new Map(parent?.radicals);
  for (const [number, rule = '-'] of all('R')) {
    const [cut, add = ''] = rule.split(',');
    if (rule === '-') radicals.delete(Number(number));
    else radicals.set(Number(number), { cut: Number(cut) || 0, add: plain(add) });
  }

  const endingsOf = ([ranges = '', radical, list = '']: string[]) => {
    const given = expand(list).split(';').filter(Boolean);
    return slotsOf(ranges).flatMap((slot, i) =>
      (given[i] ?? given.at(-1) ?? '')
        .split(',')
        .map((text) => ({ slot, radical: Number(radical), text: plain(text) })),
    );
  };
  const own = all('des').flatMap(endingsOf);
  const added = all('des+').flatMap(endingsOf);
  const notInherited = new Set([
    ...own.map(({ slot }) => slot),
    ...all('abs').flatMap(([ranges = '']) => slotsOf(ranges)),
  ]);
  const endings = [...own, ...added, ...(parent?.endings.filter(({ slot }) => !notInherited.has(slot)) ?? [])];
  const suffixed = all('suf').flatMap(([ranges = '', suffix = '']) =>
    endings
      .filter(({ slot }) => slotsOf(ranges).includes(slot))
      .map((ending) => ({ ...ending, text: ending.text + plain(suffix) })),
  );
  // With a fixed suffix, such as the -dam of quidam, only the model's own endings are complete as they stand.
  const fixed = all('sufd').flatMap(([suffix = '']) =>
    endings.map((ending) => ({ ...ending, text: ending.text + plain(suffix) })),
  );
  return {
    partOfSpeech: all('pos')[0]?.[0] ?? parent?.partOfSpeech ?? '',
    radicals,
    endings: fixed.length ? [...own, ...added, ...fixed] : [...endings, ...suffixed],
  };
}
