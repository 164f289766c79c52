/** About as many characters as fit a line of a message on a screen 390 pixels wide. */
const PHONE_WIDTH = 38;

/** Markup, and marks above or below a letter, of which Hindi has many. An emoji's variation selector does widen it. */
const NO_WIDTH = /^-# |\*\*|[`\\]|(?!\ufe0f)\p{Mn}/gu;

/** An estimate, in characters. A mention or a time counts as a typical one, and most emoji as two. */
export const widthOf = (line: string): number =>
  line.replace(/<@\d+>|<t:\d+:\w>/g, 'twelve chars').replace(NO_WIDTH, '').length;

/** Most lines are short even with their markup. */
const fitsAtSight = (line: string) => line.length <= PHONE_WIDTH && !line.includes('<');

/** How many lines these take on that screen, once they have wrapped. */
export const heightOf = (lines: readonly string[]): number =>
  lines.reduce((sum, line) => sum + (fitsAtSight(line) ? 1 : Math.max(1, Math.ceil(widthOf(line) / PHONE_WIDTH))), 0);

/** Two to a line, where they fit beside each other. */
export function inPairs(items: readonly string[]): string[] {
  return items.flatMap((_, index) => {
    if (index % 2 === 1) return [];
    const pair = items.slice(index, index + 2);
    return widthOf(pair.join(' · ')) <= PHONE_WIDTH ? pair.join(' · ') : pair;
  });
}
