import { builtInBoard } from '../../boards/builtin.js';
import { DEFAULT_NAME } from '../../boards/design.js';
import type { Actor } from '../actor.js';
import type { App } from '../app.js';
import type { BoardDraft } from './draft-shape.js';

// What a draft's board is called, where the moderator and the text may each have a say.

/** One line, so that it can be typed and suggested, and never a built-in board's. */
export function savableName(wanted: string): string {
  const name =
    wanted
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .toWellFormed()
      .trim() || DEFAULT_NAME;
  return builtInBoard(name) ? `${name} 2` : name;
}

/** The first release kept a given name only in the design. */
export function givenNameOf({ givenName, design, versions, text }: BoardDraft): string | undefined {
  return design && !versions && !text.includes(design.board.name) ? design.board.name : givenName;
}

/** A given name holds until the moderator changes it: in its own field, or else in the text. */
export async function givenNameAfter(
  app: App,
  actor: Actor,
  draft: BoardDraft | undefined,
  text: string,
  typedName: string | undefined,
): Promise<string | undefined> {
  const given = draft && givenNameOf(draft);
  if (typedName !== undefined && typedName !== given) return typedName.trim() || undefined;
  if (!draft || given === undefined) return undefined;
  const [before, now] = await Promise.all([
    app.compute(actor, 'readName', draft.text),
    app.compute(actor, 'readName', text),
  ]);
  // A name that could not be read before, for a fault that is now mended, is not a new one.
  const renamed = now !== undefined && (before === undefined ? !draft.text.includes(now) : now !== before);
  return renamed ? undefined : given;
}
