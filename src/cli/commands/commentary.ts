import type { Command } from 'commander';
import { addConcordanceCommand } from './concordance';
import { addNotebookCommand } from './notebook';

export function addCommentaryCommands(program: Command): void {
  addConcordanceCommand(program);
  addNotebookCommand(program);
}
