import { createHash } from 'node:crypto';
import type { Design } from '../design.js';

// A stored picture is named by its content, so the name in an export finds it again and no picture is kept twice.

export const storedNameOf = (data: Uint8Array, type: 'png' | 'webp'): string =>
  `${createHash('sha256').update(data).digest('hex').slice(0, 20)}.${type}`;

export const storedNamesIn = (text: string): string[] => text.match(/[0-9a-f]{20}\.(?:png|webp)/g) ?? [];

export const picturesOf = ({ tasks }: Pick<Design, 'tasks'>): string[] => [
  ...new Set(Object.values(tasks).flatMap(({ file }) => file ?? [])),
];
