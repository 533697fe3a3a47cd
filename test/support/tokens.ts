import { Segmenter } from '../../src/corpus/segment';

/** A text's forms, spellings and passages. */
export function read(text, language = 'en', extra = {}) {
  const document = { key: '', text, view: 'file', metadata: { language }, ...extra };
  const { vocabulary, tokens, passageBounds } = new Segmenter().segment(document);
  const forms = Array.from(tokens.forms, (form) => vocabulary.forms.word(form));
  return {
    forms,
    flags: tokens.flags,
    spellings: Array.from(tokens.starts, (start, i) => text.slice(start, start + tokens.lengths[i])),
    passages: [...passageBounds.subarray(1)].map((end, i) => forms.slice(passageBounds[i], end).join(' ')),
  };
}
