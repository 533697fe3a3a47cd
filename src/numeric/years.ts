/** There is no year 0, so 1 BCE (−1) and 1 CE are one year apart. A midpoint of two years may be a half. */
export const timeOf = (year: number): number => (year < 0 ? Math.min(0, year + 1) : year);
export const yearAt = (time: number): number => (time <= 0 ? time - 1 : time);

export const addYears = (year: number, count: number): number => yearAt(timeOf(year) + count);

/** A period that would begin with the year 0 begins with 1 CE. */
export const yearOrFirst = (year: number): number => year || 1;
