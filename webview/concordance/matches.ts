/** The ways to match a query, as every panel names them. */
export const MATCHES = [
  ['form', 'This form'],
  ['stem', 'All its forms'],
  ['exact', 'Exactly as written'],
] as const;
