import { shippedLemmatizer, type Morphology } from '../../lemmatizer/lemmatizer';
import { rowsOf, wordsOf } from '../word-lists';

/** Each in its several spellings, the full one first. */
const PREVERBS =
  rowsOf(`ανα αν αμ αγ, απο απ αφ, επι επ εφ, κατα κατ καθ καπ κακ καλ, μετα μετ μεθ, παρα παρ, δια δι, υπο υπ υφ,
  αντι αντ ανθ, αμφι αμφ, εκ εξ, εν εμ εγ ενι, συν συμ συγ συλ συ ξυν, εισ εσ, προ, προσ ποτι προτι, περι, υπερ, υπεκ υπεξ`);
const AUGMENT = new RegExp(`^(${PREVERBS.flat().join('|')})??(ε|η|ω)(...+)`);
const REDUPLICATION = /^(.*?)([βγδκλμνπτ])ε(\2|(?<=πε)φ|(?<=τε)θ|(?<=κε)χ)(...+)/;
const SMOOTH: Record<string, string> = { φ: 'π', θ: 'τ', χ: 'κ' };

/** Epic, Ionic, Doric and Attic ways to spell one word, each as a pattern and what may stand for it. */
const DIALECTS: [RegExp, string][] = [
  [/οιο$/, 'ου'],
  [/(οι|αι)σιν?$/, '$1ς'],
  [/ησιν?$/, 'αις'],
  [/[αε]ων$/, 'ων'],
  [/(?<=[ει])ν$/, ''],
  [/(?<=σ[ει])$/, 'ν'],
  [/[εα]σκ(ον|εν?|ετο|οντο)$/, '$1'],
  [/(?<=^(?:τ..?.?|.ι?))γε?$/, ''],
  [/μεσθα$/, 'μεθα'],
  [/^ξυ/, 'συ'],
  [/^εσ/, 'εισ'],
  [/^ενι/, 'εν'],
  [/^π(οτι|ροτι)/, 'προσ'],
  [/ττ/, 'σσ'],
  [/(.)\1/, '$1'],
  [/ρρ/, 'ρσ'],
  [/(?<=[ειρ])η/, 'α'],
  [/α(?=[νς]?$)/, 'η'],
  [/α/, 'η'],
  [/(?<=.)α(?=[^α]*α[^α]*$)/, 'η'],
  [/οισ(?=α)/, 'ουσ'],
  [/ο(?=ω)|α(?=α)/, ''],
];

/** An elided word arrives without its apostrophe, and its last consonant may have become rough. */
function unelided(form: string): string[] {
  if (/[αεηιοωυ]$/.test(form)) return [];
  const roots = new Set([
    form.replace(/ς$/, 'σ'),
    form.replace(/[φθχ]+$/, (rough) => rough.replace(/./g, (letter) => SMOOTH[letter])),
  ]);
  return [...roots].flatMap((root) => wordsOf('α ε ο ι αι').map((vowel) => root + vowel));
}

function unaugmented(form: string): string[] {
  const [, preverb = '', augment, rest] = AUGMENT.exec(form) ?? [];
  if (augment === 'ε') return [(PREVERBS.find((row) => row.includes(preverb))?.[0] ?? '') + rest.replace(/^ρρ/, 'ρ')];
  return augment ? [...(augment === 'η' ? 'αε' : 'ο')].map((vowel) => preverb + vowel + rest) : [];
}

/** Poets leave the augment out. */
const augmented = (form: string) =>
  form
    .replace(/^[αε]/, 'η')
    .replace(/^ο/, 'ω')
    .replace(/^(?=[^αεηιουω])/, 'ε');

function respellings(form: string): string[] {
  const spellings = [
    ...unelided(form),
    ...DIALECTS.map(([pattern, other]) => form.replace(pattern, other).replace(/σ$/, 'ς')),
    ...unaugmented(form),
    augmented(form),
    form.replace(REDUPLICATION, '$1$3$4'),
  ];
  return [...new Set(spellings)].filter((spelling) => spelling !== form);
}

const compounds = (form: string) =>
  PREVERBS.flatMap((prefixes) =>
    prefixes
      .filter((prefix) => form.startsWith(prefix))
      .map((prefix) => ({ prefixes, simple: form.slice(prefix.length) })),
  );

export const greekMorphology: Morphology = { respellings, compounds };

export const greekLemmatizer = shippedLemmatizer('grc', greekMorphology);
