import type { Command } from 'commander';
import { addTopicsCommand } from './topics';

export function addTrendsCommands(program: Command): void {
  addTopicsCommand(program);
}
