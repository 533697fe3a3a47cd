const THOUSANDS = /^[1-9]\d{0,2}([,.'’\s]\d{3})+$/;

/** A count has no decimals, so any mark before three digits parts thousands. NaN for anything but a count. */
export function countIn(cell: string): number {
  if (THOUSANDS.test(cell)) return Number(cell.replace(/\D/g, ''));
  return /^\d+([.,]0+)?$/.test(cell) ? parseInt(cell) : NaN;
}

/** `1,234` may be a thousand or about one: the rest of the column must say which. The reader gives NaN where it cannot tell. */
export function numberReader(cells: string[]): (cell: string) => number {
  const hasDecimalComma = cells.some(
    (cell) => /^[-−+]?\d+,\d+$/.test(cell) && !THOUSANDS.test(cell.replace(/^[-−+]/, '')),
  );
  const hasDecimalPoint = cells.some((cell) => /\.\d+$/.test(cell));
  return (cell) => {
    let plain = cell.replace('−', '-').replace(/\s(?=\d{3})/g, '');
    if (hasDecimalComma) plain = plain.replace(/\.(?=\d{3}\b)/g, '').replace(/^([^.]*),/, '$1.');
    else if (hasDecimalPoint) plain = plain.replace(/,(?=\d{3}\b)/g, '');
    return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : NaN;
  };
}
