import { format, isDateFormat, isValidFormat } from 'numfmt';
import { walkXml } from './xml.js';

// Formats a number as its cell in a workbook shows it.

/** Formats that a workbook names only by number. The locale-dependent dates are written in ISO order. */
const BUILT_IN: Readonly<Record<string, string>> = {
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  14: 'yyyy-mm-dd',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: 'yyyy-mm-dd h:mm',
  37: '#,##0 ;(#,##0)',
  38: '#,##0 ;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
};

/** Excel's own limits. */
const [MAX_FORMAT_LENGTH, MAX_FORMATS] = [255, 250];
const DAYS_FROM_1900_TO_1904 = 1462;

export type ShowNumber = (value: number, style: number) => string;

export function readNumberFormats(stylesXml: string, countsFrom1904: boolean): ShowNumber {
  const own = new Map<string, string>();
  const ids: string[] = [];
  walkXml(stylesXml, ({ name, parent, attributes: { numFmtId = '0', formatCode = '' } }) => {
    if (parent?.name === 'numFmts' && formatCode.length <= MAX_FORMAT_LENGTH && own.size < MAX_FORMATS)
      own.set(numFmtId, formatCode);
    else if (name === 'xf' && parent?.name === 'cellXfs') ids.push(numFmtId);
  });
  const patterns = new Map([...Object.entries(BUILT_IN), ...own].filter(([, pattern]) => isValidFormat(pattern)));
  return (value, style) => {
    const pattern = patterns.get(ids[style] ?? '') ?? 'General';
    const shift = countsFrom1904 && isDateFormat(pattern) && /[yd]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    // A format can hide a value, which is then shown unformatted.
    return format(pattern, value + shift, { throws: false, nbsp: false }).trim() || String(value);
  };
}
