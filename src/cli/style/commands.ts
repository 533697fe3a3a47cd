import { readFileSync } from 'node:fs';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Table } from '../../base/csv';
import { decode } from '../../corpus/decode';
import { FEWEST_WORDS, MEASURES, type Measure, type Resampling } from '../../features/style/api';
import { inColumns, print, warn } from '../output';
import { folderCommand, knownLanguage, openEngine, wholeNumber, type Ask, type CommonOptions } from '../session';
import { addSoundsLikeCommands } from './sounds-like';

interface StyleOptions extends CommonOptions {
  language?: string;
  only?: 'authors' | 'works';
  contentFree?: string;
  eras: string;
  bootstrap: Resampling;
  measure: Measure;
  words?: number;
  culling?: number;
}

function percentage(text: string): number {
  const value = wholeNumber(0)(text.replace(/%$/, ''));
  if (value > 100) throw new InvalidArgumentError('Give a percentage, from 0 to 100.');
  return value;
}

export function addStyleCommands(program: Command): void {
  folderCommand(program, 'style', 'find who writes like whom, and how that fades with time')
    .option('--language <name>', 'the language to study (default: the one with most words)', knownLanguage)
    .addOption(new Option('--only <part>', 'leave out the other part').choices(['authors', 'works']))
    .option('--content-free <file>', 'your own list of content-free words, for authors')
    .option('--eras <eras>', 'automatic, paper, or spans such as "1784-1829, 1830-1870"', 'automatic')
    .addOption(new Option('--bootstrap <of>', 'what is resampled').choices(['authors', 'pairs']).default('authors'))
    .addOption(
      new Option('--measure <delta>', 'the Delta between works').choices(Object.keys(MEASURES)).default('decorrelated'),
    )
    .option('--words <n>', 'how many of the commonest words Delta uses', wholeNumber(2))
    .option('--culling <percent>', 'use only words found in this share of the works', percentage)
    .action(runStyle);
  addSoundsLikeCommands(program);
}

async function runStyle(folder: string, options: StyleOptions): Promise<void> {
  const { only, contentFree } = options;
  const ask = openEngine(folder, options);
  const words = contentFree && decode(readFileSync(contentFree)).text;
  if (only !== 'authors') {
    const { language, measure, culling } = options;
    const estimate = await ask('styleNearestEstimate', { language, measure, words: options.words, culling });
    if (estimate) warn(`${estimate} Use --only authors to leave that out, or --where to compare fewer.`);
  }
  const ofAuthors = only === 'works' ? undefined : await authorsPart(ask, options, words);
  const ofWorks = only === 'authors' ? undefined : await worksPart(ask, options);
  const [authors, works] = [ofAuthors?.authors ?? [], ofWorks?.works ?? []];
  const rowsOf = (kind: string, all: typeof authors | typeof works) =>
    all.map((each) => [kind, 'id' in each ? each.id : each.name, each.year, each.words, each.nearest, each.distance]);
  const table = (): Table => ({
    columns: ['kind', 'name', 'year', 'words', 'nearest', 'distance'],
    rows: [...rowsOf('author', authors), ...rowsOf('work', works)],
  });
  print(options, {
    json: { ...ofAuthors, ...ofWorks },
    table,
    readable: () => {
      const { columns, rows } = table();
      // A year such as 1579.5 must not be rounded like a measurement.
      const isMidlife = (row: number) => authors.at(row)?.yearFrom === 'life';
      const dated = rows.map(([kind, name, year, ...rest], row) => [
        ...[kind, name, isMidlife(row) ? `${year} (mid-life)` : year?.toString()],
        ...rest,
      ]);
      const { mean, permutedMean, p } = ofAuthors?.disparity ?? {};
      const finding = p
        ? `Authors are ${mean!.toFixed(1)} years from those they most resemble, against ${permutedMean!.toFixed(1)} with the years shuffled (p = ${p.toFixed(3)}).\n\n`
        : '';
      return finding + inColumns({ columns, rows: dated });
    },
  });
}

async function authorsPart(ask: Ask, { language, eras, bootstrap }: StyleOptions, words?: string) {
  const report = await ask('styleOfAuthors', { language, words });
  const { whole, provenance, ...decay } = await ask('styleDecay', { language, words, eras, resampling: bootstrap });
  const { disparity, passedOver, works } = report;
  for (const { name, works } of report.leftOut)
    warn(`Works in ${name} left out: ${works}. Use --language to study them.`);
  if (works.anonymous + works.joint)
    warn(`Works counted for no author: ${works.anonymous} anonymous, ${works.joint} by several.`);
  if (report.authors.length && passedOver.length)
    warn(
      `Authors not compared, since they wrote ${report.isCapped ? 'less than the rest' : 'too little'}: ${passedOver.length}.`,
    );
  if (typeof disparity === 'string') warn(disparity);
  const tested = typeof disparity === 'string' ? undefined : disparity;
  const authors = [...report.authors, ...passedOver.map((author) => ({ ...author, neighbours: [] }))];
  return {
    language: report.language,
    authors: authors.map(({ id: name, year, yearFrom, words, short, neighbours }, author) => ({
      name,
      year,
      nearest: neighbours.length ? authors[neighbours[0].index].id : null,
      distance: neighbours.at(0)?.divergence ?? null,
      yearFrom,
      words,
      short,
      neighbours: neighbours.map(({ index }) => authors[index].id),
      disparity: tested?.gaps[author] ?? null,
    })),
    disparity: { mean: tested?.mean ?? null, permutedMean: tested?.permutedMean ?? null, p: tested?.p ?? null },
    decay: whole,
    eras: decay.eras,
    provenance,
  };
}

async function worksPart(ask: Ask, { language, measure, words, culling }: StyleOptions) {
  const { texts, tooShort, provenance } = await ask('styleNearest', { language, measure, words, culling });
  if (tooShort.length) warn(`Works under ${FEWEST_WORDS} words, and so not compared: ${tooShort.length}.`);
  return {
    works: [...texts, ...tooShort.map((text) => ({ ...text, nearest: undefined }))].map(
      ({ id, nearest, authors, year, yearFrom, words, short }) => ({
        id,
        nearest: nearest ? texts[nearest.index].id : null,
        distance: nearest?.distance ?? null,
        authors,
        year: yearFrom === 'works' ? year : null,
        words,
        short,
      }),
    ),
    worksProvenance: provenance,
  };
}
