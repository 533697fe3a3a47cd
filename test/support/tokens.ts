import { segment } from '../../src/corpus/segment';
import { profileOf } from '../../src/language/languages';
import { Vocabulary } from '../../src/language/vocabulary';

/** A text's forms, spellings and passages. */
export function read(text, language = 'en', extra = {}) {
  const vocabulary = new Vocabulary(profileOf(language));
  const { tokens, passageBounds } = segment(
    { key: '', text, view: 'file', metadata: { language }, ...extra },
    () => vocabulary,
  );
  const forms = Array.from(tokens.forms, (form) => vocabulary.forms.word(form));
  return {
    forms,
    flags: tokens.flags,
    spellings: Array.from(tokens.starts, (start, i) => text.slice(start, start + tokens.lengths[i])),
    passages: [...passageBounds.subarray(1)].map((end, i) => forms.slice(passageBounds[i], end).join(' ')),
  };
}
