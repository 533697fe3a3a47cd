const NOTHING = /^(|[-–—?]+|n\/?a|#n\/a|nan|null|none|unknown|undated|\[?[ns]\. ?[da]\.?\]?|nd|no date)$/i;

/** Whether a cell says, in one of the usual ways, that the value is not known. */
export const isBlank = (cell: string): boolean => NOTHING.test(cell.trim());
