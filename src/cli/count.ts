/** Such as "1 game" or "2,000 rows". The program speaks only English. */
export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
