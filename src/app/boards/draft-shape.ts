import * as z from 'zod';
import { PRESET_NAMES } from '../../engine/rules.js';
import { savedBoardShape } from '../../store/shapes/rows.js';
import { courseChoiceShape } from './course.js';
import { uploadShape } from './uploads.js';

const versionsShape = z.array(z.object({ name: z.string(), hash: z.string(), origin: z.string().optional() }));

export const boardDraftShape = uploadShape.extend({
  kind: z.literal('board'),
  /** Its ladders and snakes were generated, over a list of tasks. */
  laidOver: z.boolean().optional(),
  /** The saved board that is being edited. */
  editing: z.string().optional(),
  /** The file's, for a text that names no board. */
  name: z.string().optional(),
  /** The moderator's, which wins over the text's. */
  givenName: z.string().optional(),
  choice: courseChoiceShape.optional(),
  /** Rules under which a refused text would do. */
  playableUnder: z.enum(PRESET_NAMES).optional(),
  design: savedBoardShape.optional(),
  replaces: z.array(z.string()).optional(),
  /** The boards in `replaces`, as they were at the preview. The first release's drafts have none. */
  versions: versionsShape.optional(),
  /** Each saved board as it was when this work first bore on it. */
  firstSeen: versionsShape.optional(),
});

export type BoardDraft = z.infer<typeof boardDraftShape>;

/** What takes a draft's place once it is saved, for a second press of Save or a form that was still open. */
export const savedDraftShape = z.object({
  kind: z.literal('saved'),
  name: z.string(),
  source: uploadShape.shape.source,
});
