const tagged = (name, lines) => lines.map(([locus, text]) => `<${name} ${locus}>\t${text}\n`).join('');

export const VOYAGE = tagged('voy.', [
  ['1.1', 'The harbour slept beneath a copper moon,'],
  ['1.2', 'and gulls were dozing on the salted ropes;'],
  ['1.3', 'an ancient ash tree trembles on the ridge'],
  ['1.4', 'while farmers swing their axes in the dusk.'],
  ['1.5', 'No captain dared to name the coming storm,'],
  ['2.1', 'yet every sailor mended his own net.'],
  ['2.2', 'We counted barrels, biscuit, rum and tar,'],
  ['2.3', 'then silver herring glittered through black water'],
  ['2.4', 'until a bell recalled us to our bunks.'],
]);

export const WAR = tagged('war', [
  ['1.1', 'Two generals quarrelled over one small throne,'],
  ['1.2', 'so senators hid coins behind their shrines.'],
  ['1.3', 'Old Magnus leans, a shadow of his name:'],
  ['1.4', 'an ancient ash tree trembles on the plain,'],
  ['1.5', 'hung round with trophies nobody can read.'],
  ['2.1', 'His rival forded rivers after dark;'],
  ['2.2', 'spears flashed as silver herring glittered once,'],
  ['2.3', 'but mothers barred each gate against him still.'],
]);

/** Two short poems, of which the later borrows twice from the earlier, and a line of Latin. */
export const POEMS = {
  'voyage.tess': VOYAGE,
  'war.tess': WAR,
  'ornus.tess': '<aen. 2.626>\tac veluti summis antiquam in montibus ornum\n',
  'metadata.csv': [
    'file,title,author,year,language',
    'voyage.tess,Voyage,Elder,1700,en',
    'war.tess,War,Younger,1760,en',
    'ornus.tess,Aeneid,Vergil,-19,la',
  ].join('\n'),
};
