import { styleDecay, styleOfAuthors, styleSimilarities } from './authors/reports';
import { rollingStyle, soundsLike } from './attribution/reports';
import {
  styleMap,
  styleNearest,
  styleNearestEstimate,
  stylePair,
  styleSubjects,
  styleTexts,
  styleTree,
} from './works/reports';

export type { AuthorsReport, DecayParams } from './authors/reports';
export type { Resampling } from './authors/bootstrap';
export type { Decay, DecayPoint } from './authors/decay';
export { MEASURES, type Measure } from './delta/delta';
export type { Disparity } from './authors/disparity';
export type { Component, Loading } from './works/map';
export type { StyleQuery } from './attribution/reports';
export { SHORTEST_WINDOW } from './attribution/rolling';
export type { Likeness } from './attribution/sounds-like';
export type { DeltaParams } from './delta/space';
export { FEWEST_WORDS, type SubjectInfo, type Unit } from './subjects';
export type { TextsQuery } from './works/reports';
export type { Branch } from './works/tree';

export const styleMethods = {
  styleOfAuthors,
  styleSimilarities,
  styleDecay,
  styleNearest,
  styleNearestEstimate,
  styleTree,
  styleMap,
  stylePair,
  styleSubjects,
  styleTexts,
  soundsLike,
  rollingStyle,
};
