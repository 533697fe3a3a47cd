import { UserError } from '../../base/user-error';
import type { Scope } from '../../features/intertexts/api';
import type { Ask } from '../engine-client';
import { pickOneOf, pickSomeOf } from '../long-pick';
import { pick } from '../plain';
import { byline, counted } from '../wording';

export interface NamedScope {
  scope: Scope;
  name: string;
}

const MOST_NAMED = 3;

/** Undefined if the scholar thinks better of it. */
export async function pickScope(call: Ask, current: Scope): Promise<NamedScope | undefined> {
  const fixed = (label: string, kind: 'all' | 'others' | 'earlier' | 'same', description?: string) => ({
    label,
    description,
    pick: (): NamedScope => ({ scope: { kind }, name: label }),
  });
  const choice = await pick(
    [
      fixed('All works', 'all'),
      fixed('All other works', 'others'),
      fixed('Earlier works', 'earlier', 'known to be so from their dates or their authors’'),
      fixed('The same work', 'same'),
      { label: 'Chosen works…', pick: () => pickWorks(call, current) },
      { label: 'Chosen books of a work…', pick: () => pickBooks(call) },
    ],
    { title: 'Where should Lectio look?' },
  );
  return choice?.pick();
}

const worksOf = (call: Ask, first?: string[]) => async (typed: string) => {
  const { items, count } = await call('findWorks', { among: 'searchable', typed, first });
  const rows = items.map((work) => ({ ...work, label: work.title, description: byline(work), picked: work.isFirst }));
  return { items: rows, count };
};

async function pickWorks(call: Ask, current: Scope): Promise<NamedScope | undefined> {
  const before = current.kind === 'chosen' ? current.documents.flatMap(({ id }) => id ?? []) : [];
  const works = await pickSomeOf(worksOf(call, before), {
    title: 'Tick the works to search',
    placeHolder: 'Title or author',
  });
  if (!works?.length) return undefined;
  return {
    scope: { kind: 'chosen', documents: works.flatMap(({ parts }) => parts.map(({ id }) => ({ id }))) },
    name: works.length > MOST_NAMED ? counted(works.length, 'chosen work') : works.map(({ label }) => label).join(', '),
  };
}

async function pickBooks(call: Ask): Promise<NamedScope | undefined> {
  const work = await pickOneOf(worksOf(call), { title: 'Which work?', placeHolder: 'Title or author' });
  if (!work) return undefined;
  const ofParts = await Promise.all(
    work.parts.map(async ({ id, file }) => {
      const books = await call('books', { id });
      const description = work.parts.length > 1 ? file : undefined;
      return books.length
        ? books.map((book) => ({
            label: /[\s“]/.test(book) ? book : `Book ${book}`,
            description,
            name: book,
            part: { id, book },
          }))
        : [{ label: file, name: file, part: { id } }];
    }),
  );
  if (ofParts.flat().length < 2) throw new UserError(`${work.label} is not divided into books. Choose it as a work.`);
  const books = await pick(ofParts.flat(), {
    title: 'Tick the books to search',
    canPickMany: true,
  });
  if (!books?.length) return undefined;
  const names =
    books.length > MOST_NAMED ? `(${counted(books.length, 'book')})` : books.map(({ name }) => name).join(', ');
  return { scope: { kind: 'chosen', documents: books.map(({ part }) => part) }, name: `${work.label} ${names}` };
}
