const GAP = Array(8).fill('et iam nox umida caelo praecipitat');

/** Excerpts by their first citation, each followed by lines that keep it apart from the next. */
const tess = (work: string, excerpts: Record<string, string>) =>
  Object.entries(excerpts)
    .flatMap(([citation, text]) => {
      const [book, first] = citation.split('.').map(Number);
      return [...text.trim().split(/\n\s*/), ...GAP].map(
        (line, index) => `<${work} ${book}.${first + index}>\t${line}\n`,
      );
    })
    .join('');

/** Lucan's oak, Vergil's oak and ash, and made-up lines from a later and an undated poem. */
export const OAKS = {
  'metadata.csv': `file,title,author,year
lucan.tess,Bellum Civile,Lucan,63
vergil.tess,Aeneid,Vergil,-19
later.tess,Silva <b>Nova</b>,Nemo,400
undated.tess,Fragmentum,,
`,
  'lucan.tess': tess('luc.', {
    '1.135': `
      Credere fortunae. Stat magni nominis umbra:
      Qualis frugifero quercus sublimis in agro,
      Exuvias veteres populi sacrataque gestans
      Dona ducum, nec iam validis radicibus haerens,
      Pondere fixa suo est; nudosque per aera ramos
      Effundens, trunco, non frondibus, efficit umbram;
      Et quamvis primo nutet casura sub Euro,
      Tot circum silvae firmo se robore tollant,
      Sola tamen colitur. Sed non in Caesare tantum`,
    '3.443': `
      Tunc primum posuere comas, et fronde carentes
      Admisere diem, propulsaque robore denso
      Sustinuit se silva cadens. Gemuere videntes`,
  }),
  'vergil.tess': tess('verg. aen.', {
    '1.1': `
      Arma virumque cano, Troiae qui primus ab oris
      Italiam fato profugus Laviniaque venit
      litora, multum ille et terris iactatus et alto
      vi superum saevae memorem Iunonis ob iram,
      multa quoque et bello passus, dum conderet urbem
      inferretque deos Latio, genus unde Latinum
      Albanique patres atque altae moenia Romae.`,
    '2.626': `
      ac veluti summis antiquam in montibus ornum
      cum ferro accisam crebrisque bipennibus instant
      eruere agricolae certatim, illa usque minatur
      et tremefacta comam concusso vertice nutat,
      vulneribus donec paulatim evicta supremum
      congemuit traxitque iugis avulsa ruinam.`,
    '4.441': `
      ac velut annoso validam cum robore quercum
      Alpini Boreae nunc hinc nunc flatibus illinc
      eruere inter se certant; it stridor, et altae
      consternunt terram concusso stipite frondes;
      ipsa haeret scopulis et quantum vertice ad auras
      aetherias, tantum radice in Tartara tendit.`,
  }),
  'later.tess': tess('silv.', { '1.1': 'stabat frugifero quercus sublimis in agro' }),
  'undated.tess': tess('frag.', { '1.1': 'et videt exuvias veteres quas quercus habebat' }),
};
