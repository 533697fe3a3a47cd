#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { messageOf, UserError } from '../base/user-error';
import { addAnthologiesCommands } from './anthologies/commands';
import { addCatalogueCommands } from './catalogue';
import { addCompareCommand } from './compare';
import { addConcordanceCommand } from './concordance';
import { addIntertextsCommands } from './intertexts';
import { addNotebookCommand } from './notebook';
import { warn } from './output';
import { addPrecocityCommands } from './precocity/commands';
import { addStyleCommands } from './style/commands';
import { addTraceCommand } from './trace';
import { addTrendsCommands } from './trends';

const FAILURE = 1;
const BAD_USAGE = 2;

const program = new Command('lectio')
  .description('Close reading for a folder of texts.')
  .version(version)
  .exitOverride();
addCatalogueCommands(program);
addIntertextsCommands(program);
addCompareCommand(program);
addTraceCommand(program);
addConcordanceCommand(program);
addNotebookCommand(program);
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
