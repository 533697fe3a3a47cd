import type { Command } from 'commander';
import { yearOf } from '../corpus/dates';
import { print } from './output';
import { folderCommand, openEngine, type CommonOptions } from './session';

async function index(folder: string, options: CommonOptions & { locate?: boolean }): Promise<void> {
  const ask = openEngine(folder, { ...options, mostWarnings: Infinity });
  if (options.locate) {
    const index = await ask('indexFolder', {});
    return print(options, {
      json: { index },
      table: () => ({ columns: ['index'], rows: [[index]] }),
      readable: () => index,
    });
  }
  const problems = await ask('problems', {});
  const all = await ask('documents', {});
  const chosen = options.where && new Set(await ask('chosenDocuments', {}));
  const documents = all.filter(({ id }) => chosen?.has(id) ?? true);
  print(options, {
    json: {
      documents: documents.map((each) => ({
        ...each,
        year: each.date?.year ?? null,
        yearIsEdition: each.date?.kind === 'edition',
      })),
      problems,
    },
    table: () => ({
      columns: ['id', 'title', 'authors', 'year', 'edition year', 'language', 'words'],
      rows: documents.map(({ id, title, authors, date, language, words }) => [
        id,
        title,
        authors.join('; '),
        yearOf({ date }),
        yearOf({ date }, 'edition'),
        language,
        words,
      ]),
    }),
  });
}

async function duplicates(folder: string, options: CommonOptions): Promise<void> {
  const found = await openEngine(folder, options)('copies', {});
  const duplicates = found.map(({ copy, original, kind, share }) => ({ id: copy.id, of: original.id, kind, share }));
  print(options, {
    json: { duplicates },
    table: () => ({ columns: ['id', 'of', 'kind', 'share'], rows: duplicates.map((row) => Object.values(row)) }),
    readable: () =>
      found.map(({ copy, relation }) => `${copy.id} ${relation}`).join('\n') || 'No work repeats another.',
  });
}

export function addCatalogueCommands(program: Command): void {
  folderCommand(program, 'index', 'index a folder and list its documents')
    .option('--locate', 'only say where the index is kept')
    .action(index);
  folderCommand(program, 'duplicates', 'list the works that are copies or near copies of another').action(duplicates);
}
