import * as z from 'zod';
import { PICTURE_FAULTS } from '../../boards/files/model.js';
import { COLUMN_USES } from '../../boards/reading.js';
import { PRESET_NAMES } from '../../engine/rules.js';
import { savedBoardShape } from '../../store/shapes/rows.js';
import { courseChoiceShape } from './course.js';

const versionsShape = z.array(z.object({ name: z.string(), hash: z.string() }));

const sheetShape = z.object({
  name: z.string(),
  text: z.string(),
  byRows: z.boolean().optional(),
  hidden: z.boolean().optional(),
  uncalculated: z.array(z.number()).readonly().optional(),
  hasDrawings: z.boolean().optional(),
});

const pictureShape = z.union([
  z.object({ path: z.string(), name: z.string() }),
  z.object({ path: z.string(), fault: z.enum(PICTURE_FAULTS) }),
]);

export const boardDraftShape = z.object({
  kind: z.literal('board'),
  /** As the moderator gave it. */
  text: z.string(),
  /** What is known about that text besides. */
  hints: z
    .object({
      uses: z.record(z.string(), z.enum(COLUMN_USES)),
      files: z.array(z.string()).readonly(),
      byRows: z.boolean(),
    })
    .partial()
    .optional(),
  /** As the preview showed them. */
  columns: z
    .array(z.object({ index: z.number(), heading: z.string(), sample: z.string(), use: z.enum(COLUMN_USES) }))
    .readonly()
    .optional(),
  /** Its ladders and snakes were generated, over a list of tasks. */
  laidOver: z.boolean().optional(),
  /** The sheets of the workbook or zip that the text is one of. */
  contents: z
    .object({ sheets: z.array(sheetShape).readonly(), leftOut: z.array(z.string()).readonly(), chosen: z.number() })
    .optional(),
  /** Those that came in the zip. */
  pictures: z.array(pictureShape).readonly().optional(),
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
