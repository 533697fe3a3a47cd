/** Articles, pronouns, prepositions, conjunctions, auxiliaries, quantifiers and adverbs of time, place and degree. */
export const ENGLISH = `
  a an the this that these those such same other others another own
  all any both each either every neither no none some few fewer less least little many more most much several enough
  one two three once twice first second last next former latter half whole
  i me my mine myself we us our ours ourselves you your yours yourself yourselves thou thee thy thine thyself ye
  he him his himself she her hers herself it its itself they them their theirs themselves
  anybody anyone anything everybody everyone everything nobody nothing somebody someone something thing things
  who whom whose which what whoever whatever whichever when whenever where wherever whence whither why how however
  about above across after against along amid among amongst around as at before behind below beneath beside besides
  between beyond by concerning despite down during except for from in inside into like near of off on onto out outside
  over past per round since through throughout till to toward towards under underneath until unto up upon with within without
  and or nor but yet so if unless lest though although because while whilst whereas whether than
  hence thence thus therefore wherefore whereby wherein whereof whereupon thereby therein thereof thereupon thereafter
  hereafter hitherto accordingly consequently moreover furthermore nevertheless notwithstanding otherwise likewise instead meanwhile
  be am is are was were been being become becomes became becoming seem seems seemed seeming
  have has had having hath hast do does did done doing doth dost
  can cannot could may might must shall should will would ought shalt wilt
  don't can't won't didn't isn't wasn't couldn't wouldn't it's i'm i'll i've that's
  not never ever always often sometimes seldom now then soon already still again ago afterwards formerly lately presently
  here there hither thither anywhere everywhere nowhere somewhere elsewhere away back forth far further together apart alone
  very too quite rather almost nearly hardly scarcely just only merely even also else indeed perhaps somewhat somehow
  well altogether especially certainly really yes nay
`;
