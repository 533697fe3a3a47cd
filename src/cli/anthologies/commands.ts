import type { Command } from 'commander';
import { print } from '../output';
import { folderCommand, openEngine, withOutputOptions, type CommonOptions } from '../session';
import { fitStories } from './fit';
import { segment } from './segment';

export function addAnthologiesCommands(program: Command): void {
  withOutputOptions(program.command('segment'))
    .description('find where the stories of anthologies begin')
    .argument('<file...>', 'HathiTrust Extracted Features volumes, or full texts')
    .option('--folder <dir>', 'the folder of texts that holds them, whose refitted weights are then used')
    .option('--accept', 'make the stories works of that folder, where none are saved for the file yet')
    .option('--index <dir>', 'where the index is kept, for --accept')
    .option('--seed <n>', 'has no effect: nothing here is random')
    .action(segment);

  folderCommand(program, 'refit-stories', 'refit the search for stories on the volumes accepted in a folder').action(
    async (folder: string, options: CommonOptions) => {
      const volumes = await openEngine(folder, options)('refitStories', {});
      print(options, { json: { volumes }, table: () => ({ columns: ['volumes'], rows: [[volumes]] }) });
    },
  );

  withOutputOptions(program.command('fit-stories'))
    .description('cross-validate the search for stories on labelled volumes, or fit the weights that Lectio ships')
    .argument('<folder>', 'the Extracted Features volumes')
    .argument('<labels>', 'a table of story starts, with the columns file, seq and, if wanted, lead_seq')
    .option('--weights <file>', 'write weights fitted on all the volumes, instead of cross-validating')
    .action(fitStories);
}
