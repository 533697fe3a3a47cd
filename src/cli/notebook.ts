import { Option, type Command } from 'commander';
import { filtered, type EntryFilter } from '../features/notebook/api';
import { print, warn } from './output';
import { folderCommand, openEngine, type CommonOptions } from './session';

interface Options extends CommonOptions, EntryFilter {
  markdown?: boolean;
  tei?: boolean;
}

export function addNotebookCommand(program: Command): void {
  folderCommand(program, 'notebook', 'list or export the saved parallels')
    .addOption(new Option('--markdown', 'print Markdown').conflicts(['json', 'csv', 'tei']))
    .addOption(new Option('--tei', 'print TEI stand-off links').conflicts(['json', 'csv']))
    .option('--rejected', 'include the rejected parallels')
    .option('--tag <tag>', 'only parallels with this tag')
    .action(async (folder: string, options: Options) => {
      const ask = openEngine(folder, options);
      const { rejected, tag } = options;
      const entries = filtered(await ask('notebook', {}), options);
      const format = (['csv', 'markdown', 'tei'] as const).find((each) => options[each]);
      if (format) process.stdout.write(await ask('exportNotebook', { format, rejected, tag }));
      else {
        const rows = entries.map(({ target, source, verdict, tags, note }) => [
          target.citation,
          source.citation,
          verdict,
          tags.join(', '),
          note,
        ]);
        print(options, {
          json: { entries },
          table: () => ({ columns: ['Target', 'Source', 'Verdict', 'Tags', 'Note'], rows }),
          readable: rows.length
            ? undefined
            : () =>
                `The notebook has no ${rejected ? '' : 'accepted '}parallels${tag ? ` tagged “${tag}”` : ''}. Accept some in the editor.`,
        });
      }
      for (const { passage, citation, remark } of entries.flatMap(({ target, source }) => [target, source])) {
        if (!passage) warn(`${citation} needs re-attaching. ${remark}`);
      }
    });
}
