import type { Command } from 'commander';
import { print, warn } from '../output';
import { folderCommand, openEngine, type CommonOptions } from '../session';

export function addCatalogueCommands(program: Command): void {
  folderCommand(program, 'index', 'index a folder and list its documents').action(
    async (folder: string, options: CommonOptions) => {
      const ask = openEngine(folder, options);
      const { problems } = await ask('index', {});
      const documents = await ask('documents', {});
      for (const { file, line, message } of problems) warn(`${file}${line ? `:${line}` : ''}: ${message}`);
      print(options, {
        json: { documents, problems },
        table: () => ({
          columns: ['id', 'title', 'authors', 'year', 'language', 'words'],
          rows: documents.map(({ id, title, authors, year, language, words }) => [
            id,
            title,
            authors.join('; '),
            year,
            language,
            words,
          ]),
        }),
      });
    },
  );
}
