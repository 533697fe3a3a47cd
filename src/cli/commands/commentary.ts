import type { Command } from 'commander';

export function addCommentaryCommands(_program: Command): void {}
