import type { Command } from 'commander';

export function addIntertextsCommands(_program: Command): void {}
