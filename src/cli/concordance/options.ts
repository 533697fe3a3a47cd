import { Option, type Command } from 'commander';
import type { Table } from '../../base/csv';
import type { Provenance } from '../../context/call';
import type { GroupPair, Query } from '../../features/concordance/api';
import { knownLanguage } from '../session';

export type QueryOptions = Pick<Query, 'by' | 'language' | 'without'>;

export interface GroupOptions {
  group?: string[];
  against?: string[];
}

const QUERY_HELP = `
Queries (quote them for the shell):
  death|dying       either            lov*  wom?n      any letters, one letter
  the * of          any one word      neither ... nor  a gap of up to 5 words
  my (heart|soul)   a choice          love NEAR death  within 5 words, in either order
  {be} gone         any form of be    love NEAR/2 death, neither ...10 nor`;

const repeated = (one: string, all: string[] = []) => [...all, one];

export const withQueryOptions = (command: Command): Command =>
  command
    .argument('<query...>', 'a word, a phrase or a pattern')
    .addOption(
      new Option('--by <match>', 'match this form, all forms of its lemma, or exactly as written')
        .choices(['form', 'stem', 'exact'])
        .default('form'),
    )
    .option('--without <spelling>', 'do not count this spelling; may be repeated', repeated)
    .option('--language <name>', 'default: the likeliest of those in which the words occur', knownLanguage)
    .addHelpText('after', QUERY_HELP);

export const queryOf = (words: string[], { by, language, without }: QueryOptions): Query => ({
  words: words.join(' '),
  by,
  language,
  without,
});

export const withGroupOptions = (command: Command, isRequired: boolean): Command =>
  command
    .addOption(
      new Option('--group <condition>', 'the works of the group, such as "gender=F"; may be repeated')
        .argParser<string[]>(repeated)
        .makeOptionMandatory(isRequired),
    )
    .option('--against <condition>', 'the works to compare it with (default: all others); may be repeated', repeated);

export const pairOf = ({ group, against }: GroupOptions): GroupPair => ({
  group: { where: group },
  against: against && { where: against },
});

/** For CSV: how a table was made stands at the top of a last column, as in the editor's exports. */
export const withProvenance = ({ columns, rows }: Table, provenance: Provenance): Table => ({
  columns: [...columns, 'Provenance'],
  rows: rows.map((row, at) => [...row, at ? null : JSON.stringify(provenance)]),
});
