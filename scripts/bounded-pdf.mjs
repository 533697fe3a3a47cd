import { readFile } from 'node:fs/promises';

/** The two places in PDF.js where an unpacked stream grows, each with the room that it is about to take. */
const GROWTH = {
  'for(;s<e;)s*=2;const i=new Uint8Array(s);': 's-n.byteLength',
  // These pieces are copied once more when they are joined.
  'r.push(c),o+=c.byteLength': '2*c.byteLength',
};

/** PDF.js has no limit on what a file unpacks to, and no option for one. This makes it ask src/corpus/readers/pdf.ts. */
export const boundedPdf = {
  name: 'bounded-pdf',
  setup({ onLoad }) {
    onLoad({ filter: /unpdf[\\/]dist[\\/]pdfjs\.mjs$/ }, async ({ path }) => {
      let contents = await readFile(path, 'utf8');
      for (const [code, bytes] of Object.entries(GROWTH)) {
        const around = contents.split(code);
        if (around.length !== 2) throw new Error(`PDF.js has changed. Find again where its streams grow: ${code}`);
        const ask = `globalThis.lectioPdfGrows?.(${bytes})`;
        contents = around.join(code.endsWith(';') ? code.replace('const ', `${ask};const `) : `${ask},${code}`);
      }
      return { contents };
    });
  },
};
