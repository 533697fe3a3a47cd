import { wordsOf } from '../word-lists';

/** Every way of taking one piece from each list in turn. A dash is the empty piece. */
export const joined = (...lists: string[]): string =>
  lists
    .map((list) => wordsOf(list).map((piece) => (piece === '-' ? '' : piece)))
    .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)))
    .map((ending) => ending || '-')
    .join(' ');

export const FIRST = 'a ae am as arum is';
export const SECOND_OBLIQUE = 'i o um orum is';
export const ADJECTIVE = `us os ${SECOND_OBLIQUE} ${FIRST}`;
export const THIRD = 'is i em e es um ibus';
export const COMPARATIVE = `ior ius ${joined('ior', `${THIRD} a`)}`;
export const SUPERLATIVE = joined('issim issum', `${ADJECTIVE} e`);
export const PERSONS = 'm s t mus tis nt r ris tur mur mini ntur';
export const PARTICIPLE = `ns ${joined('nt', `${THIRD} ia ium er`)} ${joined('nd', ADJECTIVE)}`;
export const FUTURE = 'bo bis bit bimus bitis bunt bor beris bitur bimur bimini buntur';
export const PERFECT_CONTRACTED = `sti stis sse ${joined('sse', 'm s t mus tis nt')}`;
export const PERFECT = `i it imus erunt ere ero ${joined('era eri', 'm s t mus tis nt')} ${joined('i', PERFECT_CONTRACTED)}`;
