import { oneLine } from '../metadata/columns';
import type { Metadata } from '../model';

const MACHINE_TITLE =
  /^(microsoft word - |untitled|word document$|about:blank)|\.(docx?|pdf|html?|txt|tex|dvi|indd|odt|rtf)$/i;

/**
 * A DOCX's or PDF's properties. Programs fill in whoever sat at the keyboard as the author, so that counts only where
 * someone has also given a title. Their dates are the file's, never the work's.
 */
export function metadataOfProperties(title = '', author = ''): Metadata {
  if (!title.trim() || MACHINE_TITLE.test(title.trim())) return {};
  return { title: oneLine(title), authors: author.trim() ? [author] : undefined };
}
