import type { LanguageProfile } from '../../profile';
import { wordsOf } from '../word-lists';
import { foldEnglish } from './spelling';
import { stemEnglish } from './stem';

const STOP_WORDS = `a an the this that these those each every either neither some any no all both such other another own same
  much many more most few i me my mine myself we us our ours ourselves you your yours yourself yourselves thou thee thy
  thine thyself ye he him his himself she her hers herself it its itself they them their theirs themselves one
  who whom whose which what whoever whatever whosoever whatsoever when where why how whence whither whether
  am is are was were be been being wast wert have has had having hath hast hadst do does did doing doth dost didst doe
  shall shalt should shouldst will wilt would wouldst can canst cannot could couldst may mayst might must ought let
  about above across after against along among amongst around at before behind below beneath beside besides between
  beyond by down during for from in into of off on onto out over through throughout till to toward towards under until
  unto up upon via with within without
  and as because but else if lest nor or since so than then therefore though although thus unless whereas wherefore
  while whilst yet again also even ever here however just never not now only quite rather still there too very
  hence thence hither thither thereof therein thereby whereof wherein whereby o oh ah yea nay yes tis twas em
  i'm i've i'd i'll you're you've you'd you'll he's he'd he'll she's she'd she'll it's we're we've we'd we'll they're
  they've they'd they'll that's there's here's what's who's let's isn't aren't wasn't weren't don't doesn't didn't
  haven't hasn't hadn't won't wouldn't can't couldn't shan't shouldn't mustn't ain't s t d wee twere on't in't is't for't to't
  i'th o'th i'the o'the y'are n't ll ve re m ca wo sha`;

const ABBREVIATIONS = `mr mrs ms messrs mme mlle dr prof rev revd hon st sr jr esq capt col gen lieut lt maj sgt gov sen
  mt vol vols ch chap pp fig figs eq cf viz al approx jan feb aug sept oct nov dec`;

export const english: LanguageProfile = {
  tag: 'en',
  name: 'English',
  fold: foldEnglish,
  stem: stemEnglish,
  stopWords: new Set(wordsOf(STOP_WORDS)),
  abbreviations: new Set(wordsOf(ABBREVIATIONS)),
  apostropheJoins: true,
};
