const LEVELS = [
  'Far behind its time',
  'Behind its time',
  'A little behind its time',
  'Of its time',
  'A little ahead of its time',
  'Ahead of its time',
  'Far ahead of its time',
];

export const levelName = (level: number): string => LEVELS[level + 3];
