// Stands in for `pictures/fonts.ts` in a page. The families are those of `page.css`, and the browser finds a font for
// any character that they lack.

export const EMOJI_FAMILY = 'snl-emoji, sans-serif';

export const loadFamilies = (): string => 'snl-bold, sans-serif';

export const toDrawable = (text: string): string => text.trim();
