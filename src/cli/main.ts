#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf, UserError } from '../corpus/user-error';
import { addAnthologiesCommands } from './commands/anthologies';
import { addCatalogueCommands } from './commands/catalogue';
import { addCommentaryCommands } from './commands/commentary';
import { addCompareCommand } from './commands/compare';
import { addIntertextsCommands } from './commands/intertexts';
import { addPrecocityCommands } from './commands/precocity';
import { addStyleCommands } from './commands/style';
import { addTrendsCommands } from './commands/trends';
import { warn } from './output';

const FAILURE = 1;
const BAD_USAGE = 2;

const program = new Command('lectio')
  .description('Close reading for a folder of texts.')
  .version(version)
  .exitOverride();
addCatalogueCommands(program);
addIntertextsCommands(program);
addCompareCommand(program);
addCommentaryCommands(program);
addTrendsCommands(program);
addPrecocityCommands(program);
addStyleCommands(program);
addAnthologiesCommands(program);

// A reader such as `head` may stop listening.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : FAILURE));

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode ? BAD_USAGE : 0;
    return;
  }
  const isExpected = error instanceof UserError || (error instanceof Error && 'syscall' in error);
  if (isExpected) warn(`lectio: ${messageOf(error)}`);
  else console.error(error);
  process.exitCode = FAILURE;
});
