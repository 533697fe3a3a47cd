import type { Command } from 'commander';

export function addStyleCommands(_program: Command): void {}
