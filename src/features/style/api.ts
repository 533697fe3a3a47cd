import { styleDecay, styleOfAuthors, styleSimilarities } from './author-reports';
import { rollingStyle, soundsLike } from './passage-reports';
import { styleMap, styleNearest, styleNearestEstimate, stylePair, styleTree } from './work-reports';

export type { AuthorsReport, DecayParams } from './author-reports';
export type { Decay, DecayPoint, Resampling } from './decay';
export { MEASURES, type Measure } from './delta';
export type { Disparity } from './disparity';
export type { Component, Loading } from './map';
export type { StyleQuery } from './passage-reports';
export { SHORTEST_WINDOW } from './rolling';
export type { Likeness } from './sounds-like';
export type { DeltaParams } from './space';
export { FEWEST_WORDS, type SubjectInfo, type Unit } from './subjects';
export type { Branch } from './tree';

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
