import type {
  Details,
  EventKind,
  LiveStandings,
  PlanPreview,
  Result,
  Snapshot,
  Switch,
  TaskSummaries,
} from '../../app/model.js';
import type { Button, Field, Message } from '../message.js';
import type { Picture } from '../picture.js';
import type { Tokens } from '../play/players.js';

/** All that reads differently between modes. Nothing that a mode's views import may import `modeViewOf`. */
export interface ModeView<Shown extends Snapshot = Snapshot> {
  readonly tokenOf: Tokens;
  /** What the game is called, as its makers typed that. */
  titleOf(game: Shown['game']): string;
  /** The game as it stands, from its lobby to its last move. */
  board(snapshot: Shown, lead?: string): Message;
  picture(snapshot: Shown): Picture;
  /** Those of its result, besides Verify and Log. */
  resultButtons(result: Result): Button[];
}

/** What a community event's preview needs of its mode. */
export interface EventView<Kind extends EventKind = EventKind, Shown extends Snapshot = Snapshot>
  extends ModeView<Shown> {
  /** How it is played, who plays, and what to expect. */
  describePlan(plan: PlanPreview<Kind>): string[];
  /** What the preview can turn on and off. */
  switches?(
    plan: PlanPreview<Kind>,
  ): readonly { readonly name: Switch; readonly label: string; readonly on?: boolean }[];
  /** Those of the form for further rules. */
  readonly ruleFields: readonly (Pick<Field, 'label' | 'hint'> & { readonly id: keyof Details })[];
  /** Those on the preview's picture, which shows what players will see. */
  tasksShown?(plan: PlanPreview<Kind>): TaskSummaries;
  /** What its live standings have in place of a plain list. */
  live?(standings: LiveStandings, tokens: Tokens): { places: string; pictures?: Picture[] };
  /** The one field of the Edit form that is the mode's own. */
  readonly detailField: Field & { readonly id: keyof Details };
}
