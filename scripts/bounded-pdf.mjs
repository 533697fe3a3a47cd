import { readFile } from 'node:fs/promises';

/** Code that PDF.js has once, and what replaces it, with `$&` for the code itself. */
const CHANGES = {
  // The two places where an unpacked stream grows. The pieces of the second are copied once more when they are joined.
  'const i=new Uint8Array(s);return i.set(n),this.buffer=i': 'lectioPdf.grow(s-n.byteLength);$&',
  'r.push(c),o+=c.byteLength': 'lectioPdf.grow(2*c.byteLength),$&',
  'rb(new Int8Array(e.buffer,e.byteOffset,e.length))': 'lectioPdf.unpackBrotli(e)',
  // A form is read again each time that it is drawn. One that is packed has no `end`, and asks as it grows.
  'const al=i.state.clone(),Sr=': 'lectioPdf.drawForm(ln.end-ln.start||0);$&',
  // Pictures hold no text, but any stream may claim to be one, of any size. These become empty streams.
  'try{switch(n){case"Fl":': 'if(/^(DCT|JPX|CCF|CCITT|JBIG2)/.test(n))return new xf;$&',
};

/** PDF.js has no limit on what a file unpacks to, and no option for one. This makes it ask src/corpus/readers/pdf.ts. */
export const boundedPdf = {
  name: 'bounded-pdf',
  setup({ onLoad }) {
    onLoad({ filter: /unpdf[\\/]dist[\\/]pdfjs\.mjs$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      for (const [code, changed] of Object.entries(CHANGES)) {
        if (contents.split(code).length !== 2) throw new Error(`PDF.js has changed. Find again where it has: ${code}`);
        contents = contents.replace(code, changed);
      }
      return { contents };
    });
  },
};
