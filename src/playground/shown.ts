import { parse } from 'discord-markdown-parser';
import type { Message, User } from '../simulator/world.js';
import type { Piece, Shown } from './page/protocol.js';

const pieces = (markdown = '') => parse(markdown, 'extended') as Piece[];

/** A message as the page takes it. Its markdown goes as a tree, never as HTML. */
export const shown = (
  { id, authorId, onlyFor, pinged, thinking, cause, content, embeds, components, attachments }: Message,
  viewer: User,
): Shown => ({
  id,
  authorId,
  private: onlyFor !== null,
  pinged: [viewer.id, ...viewer.roles].some((id) => pinged.includes(id)),
  thinking,
  cause,
  content: pieces(content),
  embeds: embeds.map(({ description }) => pieces(description)),
  rows: components.map((row) => row.components.filter((part) => 'custom_id' in part)) as Shown['rows'],
  files: attachments,
});
