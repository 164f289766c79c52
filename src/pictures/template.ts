import type { Template } from '../views/picture.js';

/** In one pass, so that braces in a player's name stay as they are. */
export const fill = (template: Template, values: Readonly<Record<string, string | number>>): string =>
  template.replace(/\{(\w+)\}/g, (placeholder, name: string) => String(values[name] ?? placeholder));
