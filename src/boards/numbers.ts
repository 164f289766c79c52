// Numbers as different countries write them.

/** With 0 to 9 in place of Devanagari's digits. Its length stays the same. */
export const latinDigits = (text: string): string =>
  text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - '०'.charCodeAt(0)));

const IN_THOUSANDS = /^[1-9]\d{0,2}([,.'’\s])\d{3}(?:\1\d{3})*$/;
const IN_LAKHS = /^[1-9]\d?(?:,\d\d)+,\d{3}$/;

/** "1000", "1,000", "1.000", "1 000", "1,00,000" or "5.0". Being whole, it has no three decimals. */
export function wholeNumberIn(text: string): number | undefined {
  const typed = latinDigits(text).trim();
  const digits = typed.replace(/[.,](?:0{1,2}|0{4,})$/, '');
  const isWhole = /^\d{1,7}$/.test(digits) || IN_THOUSANDS.test(digits) || IN_LAKHS.test(digits);
  return isWhole ? Number(digits.replace(/\D/g, '')) : undefined;
}
