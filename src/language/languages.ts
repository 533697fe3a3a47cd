import { UNDETERMINED } from './detection';
import { languageName } from './names';
import type { LanguageProfile } from './profile';
import { english } from './profiles/english';
import { ancientGreek, modernGreek } from './profiles/greek';
import { latin } from './profiles/latin';
import { otherProfile } from './profiles/others';

export { detectLanguage } from './detection';
export { languageTag } from './names';

const profiles = new Map([english, latin, ancientGreek, modernGreek].map((profile) => [profile.tag, profile]));

export function profileOf(tag: string): LanguageProfile {
  let profile = profiles.get(tag);
  if (!profile) {
    const name = tag === UNDETERMINED ? 'Unidentified language' : languageName(tag);
    profiles.set(tag, (profile = otherProfile(tag, name)));
  }
  return profile;
}
