import type { OwedAnnouncement } from '../../store/model/announcement.js';

export const owedNow = (
  now: number,
  fields: Omit<OwedAnnouncement, 'createdAt' | 'dueAt' | 'attempts' | 'refusedAt'>,
): OwedAnnouncement => ({ ...fields, createdAt: now, dueAt: now, attempts: 0, refusedAt: null });
