import type { LanguageProfile } from '../../profile';
import { wordsOf } from '../word-lists';
import { foldGreek, plainGreek } from './spelling';
import { stemGreek } from './stem';

const STOP_WORDS = `ο η το του της τω τη τον την οι αι τα των τοις ταις τους τας τοιο τοισι τοισιν τησι τησιν
  και δε τε γε κε αν αρα μεν γαρ δη ουν αλλα αυταρ αταρ ηδε ητοι τοι περ που πω πως ποτε νυ νυν αυ αυτε ετι ηδη μην
  ου μη ουδε μηδε ουτε μητε ουκετι ει εαν ειτε επει επειδη οτι οτε τοτε ως ωστε ινα οπως οφρα τοφρα ενθα επειτα ουτως ωδε
  μαλα αμα εν ενι εις ες εκ απο επι υπο κατα μετα παρα δια ανα αντι αμφι περι προ προς ποτι προτι συν υπερ ενεκα
  εγω εγων εμου μου εμοι μοι εμε με εμειο μευ συ σου σοι σε σεο σειο ημεις ημων ημιν ημας υμεις υμων υμιν υμας μιν νιν ε
  σφι σφιν σφισι σφισιν σφεας ος ης ω ον ην α ων οις αις ους ας οστις τις τι τινος τινι τινα τινες τινων τινας
  αυτος αυτη αυτο αυτου αυτης αυτω αυτον αυτην αυτοι αυται αυτα αυτων αυτοις αυταις αυτους αυτας εαυτου εαυτον εαυτων
  ουτος τουτο τουτου τουτω τουτον ταυτης ταυτη ταυτην ουτοι ταυτα τουτων τουτοις τουτους
  οδε τοδε ταδε τονδε τηνδε τουδε τησδε τωδε τηδε τωνδε εκεινος εκεινου εκεινον εκεινων κεινος
  ειμι εστι εισι ειναι ησαν ηεν εην ειη εσται`;

export const ancientGreek: LanguageProfile = {
  tag: 'grc',
  name: 'Ancient Greek',
  fold: foldGreek,
  stem: stemGreek,
  stopWords: new Set(wordsOf(STOP_WORDS)),
  abbreviations: new Set(),
  apostropheJoins: false,
};

export const MODERN_GREEK_WORDS = 'να θα δεν για στο στη στην στον στα στις στους ενα μια ενας οταν ειχε ηταν πολυ';

export const modernGreek: LanguageProfile = {
  ...ancientGreek,
  tag: 'el',
  name: 'Modern Greek',
  fold: plainGreek,
  stopWords: new Set(wordsOf(`${STOP_WORDS} ${MODERN_GREEK_WORDS} μας σας κι`)),
};
