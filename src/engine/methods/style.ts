import { styleDecay, styleOfAuthors, styleSimilarities } from '../style/authors';
import { rollingStyle, soundsLike } from '../style/passages';
import { styleMap, styleNearest, styleNearestEstimate, stylePair, styleTree } from '../style/works';

export const styleMethods = {
  styleOfAuthors,
  styleSimilarities,
  styleDecay,
  styleNearest,
  styleNearestEstimate,
  styleTree,
  styleMap,
  stylePair,
  soundsLike,
  rollingStyle,
};
