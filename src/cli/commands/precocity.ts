import type { Command } from 'commander';

export function addPrecocityCommands(_program: Command): void {}
