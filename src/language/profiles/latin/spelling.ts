import { headsOf, withoutAccents } from '../word-lists';

const PLAIN = /^[a-ik-uw-z]*$/;
const NOT_ASCII = /[^ -~]/;
const LETTERS: Record<string, string> = { v: 'u', j: 'i', æ: 'ae', œ: 'oe', ß: 'ss' };

/** Only these need a closer look, which spares the rest the slower patterns. */
const MAY_VARY =
  /^(?:ad[cfglnpqrst]|[io]n[blmpr]|con[blmpr]|ob[cfp]|sub[cfgmpr]|ex[pt]|exu[lr]|exe[cq]|exist|ecf)|cunque$/;
const PREFIXES = headsOf(`acc adc, aff adf, agg adg, agn adgn, all adl, ann adn, app adp, acq adq, arr adr, ass ads,
  asc adsc, asp adsp, ast adst, att adt, imb inb, ill inl, imm inm, imp inp, irr inr, comb conb, coll conl, comm conm,
  comp conp, corr conr, occ obc, off obf, opp obp, succ subc, suff subf, sugg subg, summ subm, supp subp, surr subr,
  eff ecf, exspect expect, exspir expir, exspol expol, exspu expu, exsting exting, exstinc extinc, exstinx extinx,
  exstru extru, exstit extit, exstan extan, exstat extat, exsul exul, exsurg exurg, exsurr exurr, exsecr execr,
  exsecut execut, exsequ exequ, exsist exist`);
const LONGEST_PREFIX = 6;
/** Words that begin like one of the prefixes above and are not spelt the other way. */
const KEPT =
  /^(?:ads(?:um|umus|unt|im|is|it|int)(?:que)?$|expol(?!ia[^m])|expu[glnrt]|extru[ds]|exulc|exist[iu]m|adri)/;

const VARIANTS = headsOf(`atque adque, mihi michi, nihil nichil, haud haut, sed set, apud aput, cum quum,
  numquam nunquam, umquam unquam, tamquam tanquam, quamquam quanquam, namque nanque, quidquid quicquid,
  quidquam quicquam, eundem eumdem, eandem eamdem, idcirco iccirco, uelut uelud, cotidie cottidie quotidie,
  uult uolt, uultus uoltus, uultu uoltu, uultum uoltum, uulnus uolnus, uulnere uolnere, uulnera uolnera,
  uulgus uolgus, uulgi uolgi, uulgo uolgo, maxime maxume, optime optume`);

/** Writes a prefix as it is pronounced: adfero as affero, inpius as impius. */
export function assimilated(word: string): string {
  if (!MAY_VARY.test(word) || KEPT.test(word)) return word;
  if (word.endsWith('cunque')) return `${word.slice(0, -6)}cumque`;
  for (let length = LONGEST_PREFIX; length >= 3; length--) {
    const prefix = PREFIXES.get(word.slice(0, length));
    if (prefix) return prefix + word.slice(length);
  }
  return word;
}

/** In lower case, with u for v and i for j, and without quantities or ligatures. */
export function plainLetters(spelling: string): string {
  let word = spelling.toLowerCase();
  if (PLAIN.test(word)) return word;
  // The e caudata of manuscripts stands for ae.
  if (NOT_ASCII.test(word)) word = withoutAccents(word.replaceAll('ę', 'ae'));
  return word.replace(/[vjæœß]/g, (letter) => LETTERS[letter]);
}

export function foldLatin(spelling: string): string {
  const word = plainLetters(spelling);
  return VARIANTS.get(word) ?? assimilated(word);
}
