import { shippedLemmatizer } from './lemmatizer';

export const withoutEnclitic = (form: string): string => form.replace(/(?<=..)(que|ue|ne)$/, '');

export const latinLemmatizer = shippedLemmatizer('la', {
  respellings: (form) => [withoutEnclitic(form)],
  compounds: () => [],
});
