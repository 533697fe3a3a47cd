import type { Command } from 'commander';

export function addTrendsCommands(_program: Command): void {}
