import type { Command } from 'commander';
import { addCollocatesCommand } from './collocates';
import { addKeywordsCommand } from './keywords';
import { addLinesCommand } from './lines';

export function addConcordanceCommand(program: Command): void {
  addLinesCommand(program);
  addCollocatesCommand(program);
  addKeywordsCommand(program);
}
