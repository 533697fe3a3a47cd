import type { Command } from 'commander';

export function addAnthologiesCommands(_program: Command): void {}
