import { decodeHTML } from 'entities';
import fc from 'fast-check';
import { Marked } from 'marked';
import { expect, test } from 'vitest';
import { md, placeLink } from '../../../src/extension/markdown';

// The editor renders hovers with marked.
function inlineTokens({ source }) {
  const tokens = [];
  const marked = new Marked();
  marked.walkTokens(marked.lexer(source), (token) => void tokens.push(token));
  return tokens.filter(({ type }) => type !== 'paragraph');
}

const marks = [
  '[a](command:x)',
  '<b>',
  '**',
  '`',
  '\\',
  '\n\n# ',
  'www.example.com',
  'a@example.com',
  '&lt;',
  '%22',
  ')',
  '"',
  'ῥ',
];
const text = fc.array(fc.oneof(fc.constantFrom(...marks), fc.string())).map((parts) => `x${parts.join('')}x`);

test('text from a corpus stays text', () => {
  fc.assert(
    fc.property(text, (value) => {
      const tokens = inlineTokens(md`${value}`);
      expect(tokens.filter(({ type }) => type !== 'text' && type !== 'escape')).toEqual([]);
      expect(tokens.map(({ raw, type }) => (type === 'escape' ? raw[1] : decodeHTML(raw))).join('')).toBe(
        value.replace(/\s+/g, ' '),
      );
    }),
  );
});

test('a word stays bold within an editor’s brackets', () => {
  for (const [before, after] of ['<>', '[]', '``', ['[a](', ')']]) {
    const bold = inlineTokens(md`${before}a **${'quercus'}** b${after}`).filter(({ type }) => type === 'strong');
    expect(bold).toMatchObject([{ text: 'quercus' }]);
  }
});

test('a link carries any place whole, though the editor decodes it twice', () => {
  fc.assert(
    fc.property(text, (name) => {
      const place = { id: name, file: name, key: '', view: 'file', title: name };
      const links = inlineTokens(placeLink(name, place)).filter(({ type }) => type === 'link');
      expect(links).toHaveLength(1);
      const [command, query] = links[0].href.split('?');
      expect(command).toBe('command:lectio.openPlace');
      expect(JSON.parse(decodeURIComponent(decodeURIComponent(query)))).toEqual([place]);
    }),
  );
});
